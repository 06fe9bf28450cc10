# yaml-language-server: $schema=../docs/han.schema.json
# Tweets and US prices under Xu and Cohen's protocol: han train examples/stocknet.yaml
# data/stocknet holds the data set's folders, or stocknet.tar.gz with those folders in it.
data:
  market: us
  protocol: stocknet
  news: ../data/stocknet/tweet/preprocessed
  prices: ../data/stocknet/price/raw
  vectors: ../data/words/glove-100d.txt.gz
model: { hidden: 256 }
train: { epochs: 10, seed: 1 }
