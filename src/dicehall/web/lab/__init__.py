"""The lab in a browser: its form, its jobs, and the reports that it keeps."""
