"""The bots that sit at tables: whose turn it is, and the processes in which they think."""
