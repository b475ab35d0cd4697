"""What a campaign's author writes: conditions, effects and quests."""
