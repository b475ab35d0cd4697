"""Games in progress: seats and their keys, storage, and the bots that sit at them."""
