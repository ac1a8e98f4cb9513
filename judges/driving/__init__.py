"""What the model judge, the refuter and the appeal share: a model at the controls of the browser."""
