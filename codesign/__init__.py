"""Which coding agent really finishes changes to existing web apps?"""
