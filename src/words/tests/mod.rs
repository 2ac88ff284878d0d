mod agreement;
mod saying;
