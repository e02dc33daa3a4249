"""LOLS (Lampouras and Vlachos 2016): linear classifiers that learn to generate by imitation."""
