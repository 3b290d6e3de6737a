"""The peer for classifying photos: the same backbone in PyTorch, then logistic regression."""

from pathlib import Path

from peer import peer


@peer("transformers + scikit-learn")
def dinov2_logistic(inputs, threads):
    """One process that saves no model, where sr starts two and loads the backbone in each."""
    import torch
    from PIL import Image
    from sklearn.linear_model import LogisticRegression
    from transformers import AutoImageProcessor, AutoModel

    def train_and_predict():
        processor = AutoImageProcessor.from_pretrained("facebook/dinov2-small")
        backbone = AutoModel.from_pretrained("facebook/dinov2-small").eval()

        @torch.inference_mode()
        def embed_images(paths, batch_size=16):
            embeddings = []
            for start in range(0, len(paths), batch_size):
                images = [Image.open(path).convert("RGB") for path in paths[start : start + batch_size]]
                embeddings.append(backbone(**processor(images, return_tensors="pt")).pooler_output)
            return torch.cat(embeddings).numpy()

        paths = sorted(Path("train").glob("*/*"))
        classifier = LogisticRegression(max_iter=1000)
        classifier.fit(embed_images(paths), [int(path.parent.name) for path in paths])
        if inputs.predicts:
            return classifier.predict(embed_images(sorted(Path("queries").glob("*"))))

    return train_and_predict
