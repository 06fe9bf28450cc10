# yaml-language-server: $schema=../docs/han.schema.json
# Chinese news and A-share prices from CSMD, at the paper's sizes: han train examples/csmd.yaml
# No vectors are given, so word2vec is trained on the training period's news.
data:
  market: china
  news: ../data/china/csmd/dataset/*/news
  prices: ../data/china/csmd/dataset/*/price
  # The price files are named for companies, and these lists give their codes.
  universe: ../data/china/csmd/llm_factor/CSMD*.csv
model: { hidden: 256 }
train: { epochs: 10, seed: 1 }
