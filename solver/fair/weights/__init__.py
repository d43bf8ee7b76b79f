"""The judge's weights for each suit count. They are modules so that they load wherever the code does."""
