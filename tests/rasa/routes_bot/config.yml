recipe: default.v1
assistant_id: routes
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
  - name: LogisticRegressionClassifier
    max_iter: 1000
  - name: RegexEntityExtractor
  - name: ResponseSelector
    epochs: 1
policies:
  - name: MemoizationPolicy
  - name: RulePolicy
