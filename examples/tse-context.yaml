# yaml-language-server: $schema=../docs/lstm-rgcn.schema.json
# Headlines and New York's last session, with the size that did best on validation:
# lstm-rgcn compare examples/tse-context.yaml --models context-only,lstm-rgcn --seeds 5
data:
  market: tse
  news: ../data/tse/news.tsv
  prices: ../data/tse/prices
  universe: ../data/tse/tpx500.csv
  index: ../data/tse/index.csv
  vectors: ../data/words/glove-100d.txt.gz
  context: [{ prices: ../data/tse/us-market.csv, market: us }]
split: { start: 2012-09-06, validation: 2015-09-01, test: 2016-01-01 }
model: { hidden: 32 }
train: { epochs: 2 }
