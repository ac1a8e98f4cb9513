"""Instance: a task at one variant, with its facts, request, attachments and known solutions."""
