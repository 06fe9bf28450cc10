# yaml-language-server: $schema=../docs/han.schema.json
# The settings that stocknet-search.yaml chose: han compare examples/stocknet-tuned.yaml --models han,han-spl --seeds 5
data:
  market: us
  protocol: stocknet
  news: ../data/stocknet/tweet/preprocessed
  prices: ../data/stocknet/price/raw
  vectors: ../data/words/glove-100d.txt.gz
model: { hidden: 16, attention: 32, mlp: 32, dropout: 0.1 }
train: { epochs: 6, learningRate: 0.003 }
