! A lock makes the launch run in both orders, and in each the teams take other slots of the reduction buffer.
! expect on gfx90a: clean
program locked_reduction
  use omp_lib
  implicit none
  integer(omp_lock_kind) :: lock
  integer :: i, total
  lock = 0
  total = 0
  !$omp target teams distribute num_teams(4) reduction(+:total)
  do i = 1, 4
    call omp_set_lock(lock)
    total = total + 1
    call omp_unset_lock(lock)
  end do
  if (total /= 4) error stop
end program
