int record_caller(int thread);

kernel void call_library(global int *result) {
  int thread = __builtin_amdgcn_workitem_id_x();
  result[thread] = record_caller(thread);
}
