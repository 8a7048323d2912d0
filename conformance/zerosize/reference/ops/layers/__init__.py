"""Dense and recurrent layers, vector distances, embeddings, dropout and attention."""
