# Every layer trains. This is what `pvdetect finetune` does by default.
strategy: full
