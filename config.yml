recipe: default.v1
assistant_id: lantern-house
language: en

pipeline:
  - name: stylizer.rasa.nlu.PersonaExampleFilter
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 3
    max_ngram: 4
  - name: LogisticRegressionClassifier
    max_iter: 1000
  - name: RegexEntityExtractor
  - name: FallbackClassifier
    threshold: 0.35
    ambiguity_threshold: 0.05
  - name: stylizer.rasa.nlu.PersonaRequestClassifier

policies:
  - name: RulePolicy
  - name: stylizer.rasa.policy.PersonaPolicy
