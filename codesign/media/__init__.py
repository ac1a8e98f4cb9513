"""Making and reading images, audio, video and documents. Import each module by name: the libraries are heavy."""
