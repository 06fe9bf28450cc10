# yaml-language-server: $schema=../docs/lstm-rgcn.schema.json
# Reuters headlines and the Tokyo open, at the paper's sizes: lstm-rgcn train examples/tse.yaml
data:
  market: tse
  news: ../data/tse/news.tsv
  prices: ../data/tse/prices
  universe: ../data/tse/tpx500.csv
  index: ../data/tse/index.csv
  vectors: ../data/words/glove-100d.txt.gz
  # New York's last session says much about Tokyo's open. To give it to the model, add:
  # context: [{ prices: ../data/tse/us-market.csv, market: us }]
split: { validation: 2015-09-01, test: 2016-01-01 }
model: { hidden: 300 }
# The paper has 10 epochs. The learning rate halves after each, so the later ones change little.
train: { epochs: 3, seed: 1 }
