! A combined loop with one spare element, which runtime 19 overruns. Broken, iterations write one element.
program loop
  implicit none
  integer, parameter :: n = 500
  integer :: k
  real(8) :: x(n + 1), y(n + 1)
  x = [(0.5d0 * k, k = 1, n + 1)]
  y = 1
  !$omp target parallel do map(to: x) map(tofrom: y)
  do k = 1, n
#ifdef BROKEN
    y(k / 2 + 1) = 2 * x(k)
#else
    y(k) = 2 * x(k) + 1
#endif
  end do
  print '(a,f0.1)', 'sum=', sum(y(1:n))
end program
