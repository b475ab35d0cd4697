"""The view model of each region of the table. A template lays one out, and works nothing out."""
