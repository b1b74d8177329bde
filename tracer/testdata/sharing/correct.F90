! Regions that write scalars without a race.
! prints: 4656
program correct
  use omp_lib
  implicit none
  integer, parameter :: n = 96
  integer :: i, j, t, total, a(n), b(n)
  a = [(i, i = 1, n)]
  t = 0

  call copy(a, b, n)
  include 'correct.inc'

  !$omp target teams distribute parallel do default(firstprivate) shared(a, b)
  do i = 1, n
    t = t + a(i)
    b(i) = t
  end do

  !$omp target teams loop
  do i = 1, n
    search: do j = 1, n
      if (a(j) == i) exit search
    end do search
    b(i) = j
  end do

  !$omp target teams distribute parallel do
  do i = 1, n
    block
      integer :: local
      local = a(i)
      !$omp simd
      do j = 1, 2
        b(i) = local + j
      end do
    end block
    if (i == 70) t = 1
  end do

  total = 0
  !$omp target map(total)
  t = 0
  !$omp parallel do reduction(+:t, total)
  do i = 1, n
    t = t + a(i)
    total = total + a(i)
  end do
  !$omp end target

  !$omp target parallel num_threads(70)
  !$omp atomic
  t = t + 1
  !$omp barrier
  !$omp critical
  t = t + 1
  !$omp end critical
  !$omp barrier
  !$omp single
  t = 5
  !$omp end single
  b(omp_get_thread_num() + 1) = t
  !$omp end target parallel
  print '(i0)', total
contains
  subroutine copy(from, to, count)
    integer :: count, from(count), to(count), k, element
    !$omp target teams distribute parallel do default(private) shared(from, to, count)
    do k = 1, count
      element = from(k)
      to(k) = element
    end do
  end subroutine
end program
