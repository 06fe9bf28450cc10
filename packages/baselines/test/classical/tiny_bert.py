"""Writes a tiny BERT-like model with random weights into a folder, in the layout of the Hugging Face Hub.

    tiny_bert.py FOLDER TEXT...

Prints the sentence vector that PyTorch gives each text, as JSON.
"""

import json
import sys
from pathlib import Path

import torch

DIM = 8
SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
INPUTS = ["input_ids", "attention_mask", "token_type_ids"]


class TinyBert(torch.nn.Module):
    def __init__(self, words):
        super().__init__()
        self.word, self.position, self.kind = (torch.nn.Embedding(rows, DIM) for rows in (words, 16, 2))
        self.attention = torch.nn.Linear(DIM, 3 * DIM)
        self.norm = torch.nn.LayerNorm(DIM)

    def forward(self, input_ids, attention_mask, token_type_ids):
        x = self.word(input_ids) + self.kind(token_type_ids) + self.position(torch.arange(input_ids.shape[1]))
        query, key, value = self.attention(x).split(DIM, dim=-1)
        scores = query @ key.transpose(1, 2) - 1e9 * (1 - attention_mask[:, None, :])
        return self.norm(x + scores.softmax(-1) @ value)


def inputs(text):
    ids = torch.tensor([[vocab[word] for word in ["[CLS]", *text.lower().split(), "[SEP]"]]])
    return ids, torch.ones_like(ids), torch.zeros_like(ids)


folder, texts = Path(sys.argv[1]), sys.argv[2:]
vocab = {word: k for k, word in enumerate(SPECIAL + sorted(set(" ".join(texts).lower().split())))}
torch.manual_seed(1)
model = TinyBert(len(vocab)).eval()
(folder / "onnx").mkdir()
torch.onnx.export(
    model,
    inputs(texts[0]),
    str(folder / "onnx" / "model.onnx"),
    input_names=INPUTS,
    output_names=["last_hidden_state"],
    dynamic_axes={name: {0: "batch", 1: "token"} for name in [*INPUTS, "last_hidden_state"]},
    dynamo=False,
)
files = {
    "config": {"model_type": "bert", "hidden_size": DIM},
    "tokenizer_config": {"tokenizer_class": "BertTokenizer", "model_max_length": 16, "pad_token": "[PAD]"},
    "tokenizer": {
        "added_tokens": [{"id": vocab[word], "content": word, "special": True} for word in SPECIAL],
        "normalizer": {"type": "BertNormalizer", "lowercase": True},
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
        "decoder": {"type": "WordPiece", "prefix": "##"},
        "model": {"type": "WordPiece", "vocab": vocab, "unk_token": "[UNK]", "continuing_subword_prefix": "##"},
    },
}
for name, content in files.items():
    (folder / f"{name}.json").write_text(json.dumps(content))
print(json.dumps([model(*inputs(text))[0].mean(0).tolist() for text in texts]))
