# For TRL's trainer, where `data` is the folder that `delta-engine export` wrote:
#   trl sft --config data/lora.yaml --dataset_name data --model_name_or_path MODEL --output_dir adapter
# An option on the command line overrides the setting of the same name.

# The paper's settings. A batch of 4 is taken one sample at a time, which needs no padding and less memory.
use_peft: true
lora_r: 8
lora_alpha: 32
learning_rate: 1.5e-4
per_device_train_batch_size: 1
gradient_accumulation_steps: 4
num_train_epochs: 5

# The paper does not say which layers it adapts.
lora_target_modules: [q_proj, k_proj, v_proj, o_proj, gate_proj, up_proj, down_proj]
dtype: bfloat16
bf16: true

# Nearly all of a sample is its prompt, so TRL's default of 1,024 tokens would cut off every increment.
max_length: null
assistant_only_loss: true

dataset_test_split: validation
per_device_eval_batch_size: 1
eval_on_start: true
eval_strategy: epoch
save_strategy: epoch
logging_steps: 1
report_to: none
seed: 1
