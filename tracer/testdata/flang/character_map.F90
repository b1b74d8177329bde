! flang 22 passes a character variable by value, though OpenMP does not count it as a scalar.
! expect: fails
! expect MAPPED: clean
program character_map
  implicit none
  character :: letter
  letter = 'a'
#ifdef MAPPED
  !$omp target map(tofrom: letter)
#else
  !$omp target
#endif
  letter = 'b'
  !$omp end target
  if (letter /= 'b') error stop
end program
