# yaml-language-server: $schema=../docs/han.schema.json
# A search of HAN's settings on StockNet's validation months: han sweep examples/stocknet-search.yaml
data:
  market: us
  protocol: stocknet
  news: ../data/stocknet/tweet/preprocessed
  prices: ../data/stocknet/price/raw
  vectors: ../data/words/glove-100d.txt.gz
split: { test: none, end: 2015-09-30 }
model: { attention: 32, mlp: 32 }
train: { epochs: 6 }
sweep:
  random: 12
  select: mcc
  grid:
    model.name: [han, han-spl]
    model.hidden: [16, 64]
    model.newsScore: [sigmoid, linear]
    model.dropout: [0.1, 0.5]
    train.learningRate: [0.0003, 0.001, 0.003]
