// RUN: catalog-coverage posix.yaml --source %s \
// RUN:   --absent '__printf_chk,__fprintf_chk' -- -w

#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <mqueue.h>
#include <netdb.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/msg.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <syslog.h>
#include <threads.h>
#include <ucontext.h>
#include <unistd.h>
#include <resolv.h>
#include <signal.h>
#include <sys/sem.h>
#include <sys/sendfile.h>

void locks(pthread_mutex_t *m, pthread_rwlock_t *rw, pthread_spinlock_t *spin, mtx_t *c11, void *t) {
  pthread_mutex_lock(m); pthread_mutex_trylock(m); pthread_mutex_timedlock(m, t);
  pthread_mutex_clocklock(m, CLOCK_MONOTONIC, t); pthread_mutex_unlock(m);
  pthread_rwlock_wrlock(rw); pthread_rwlock_trywrlock(rw); pthread_rwlock_timedwrlock(rw, t);
  pthread_rwlock_rdlock(rw); pthread_rwlock_tryrdlock(rw); pthread_rwlock_timedrdlock(rw, t);
  pthread_rwlock_unlock(rw);
  pthread_spin_lock(spin); pthread_spin_trylock(spin); pthread_spin_unlock(spin);
  mtx_lock(c11); mtx_trylock(c11); mtx_timedlock(c11, t); mtx_unlock(c11);
}

void waits(pthread_cond_t *c, cnd_t *c11, sem_t *s, pthread_barrier_t *b, void *m, void *t, int n) {
  pthread_cond_wait(c, m); pthread_cond_timedwait(c, m, t); pthread_cond_clockwait(c, m, n, t);
  cnd_wait(c11, m); cnd_timedwait(c11, m, t);
  sem_wait(s); sem_timedwait(s, t); sem_trywait(s); sem_post(s);
  sem_clockwait(s, n, t); pthread_barrier_wait(b); pthread_timedjoin_np(n, 0, t);
  sleep(n); usleep(n); nanosleep(t, 0); clock_nanosleep(n, 0, t, 0); thrd_sleep(t, 0);
  waitpid(n, 0, 0); waitid(P_ALL, 0, t, 0); wait4(n, 0, 0, 0); wait(0); system(t); pclose(t);
}

void threads(void *p, int n) {
  pthread_create(p, 0, p, 0); pthread_join(n, 0); pthread_detach(n); pthread_once(p, p);
  thrd_create(p, p, 0); thrd_join(n, 0); thrd_detach(n); call_once(p, p);
  pthread_setname_np(pthread_self(), p); thrd_current(); gettid(); syscall(SYS_gettid);
  prctl(PR_SET_NAME, p); swapcontext(p, p);
  pthread_getspecific(n); pthread_setspecific(n, p); pthread_setspecific(n, NULL);
  tss_get(n); tss_set(n, p); tss_set(n, NULL);
  qsort(p, n, n, p); bsearch(p, p, n, n, p);
}

void sockets(int fd, void *p, struct sockaddr *a, int n) {
  socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0); socket(AF_INET, SOCK_DGRAM, 0);
  socket(AF_INET, SOCK_STREAM, 0);
  accept(fd, a, p); accept4(fd, a, p, 0); accept4(fd, a, p, SOCK_NONBLOCK); connect(fd, a, n);
  fcntl(fd, F_SETFL, O_NONBLOCK); fcntl64(fd, F_SETFL, O_NONBLOCK); ioctl(fd, FIONBIO, p);
  setsockopt(fd, n, n, p, n); getpeername(fd, a, p); shutdown(fd, n);
  recv(fd, p, n, 0); recvfrom(fd, p, n, 0, a, p); recvmsg(fd, p, 0);
  recv(fd, p, n, MSG_DONTWAIT); recvfrom(fd, p, n, MSG_DONTWAIT, a, p); recvmsg(fd, p, MSG_DONTWAIT);
  send(fd, p, n, 0); sendmsg(fd, p, 0); sendto(fd, p, n, 0, NULL, 0);
  read(fd, p, n); readv(fd, p, n); write(fd, p, n); writev(fd, p, n);
  poll(p, n, 0); epoll_wait(fd, p, n, 0); epoll_pwait(fd, p, n, 0, p);
  poll(p, n, -1); epoll_wait(fd, p, n, -1); epoll_pwait(fd, p, n, -1, p);
  ppoll(p, n, p, p); select(n, p, p, p, p); pselect(n, p, p, p, p, p);
  getnameinfo(a, n, p, n, p, n, 0); getaddrinfo(p, p, p, p);
  gethostbyname(p); gethostbyname_r(p, p, p, n, p, p); gethostbyname2(p, n); gethostbyaddr(p, n, n);
  gethostbyaddr_r(p, n, n, p, p, n, p, p);
  mq_receive(fd, p, n, p); msgrcv(fd, p, n, 0, 0);
}

void files(int fd, void *p, int n, va_list rest) {
  fgets(p, n, stdin); getline(p, p, stdin);
  fsync(fd); fdatasync(fd); sync(); syncfs(fd); nftw(p, p, n, 0); msync(p, n, MS_SYNC);
  flock(fd, LOCK_EX); lockf(fd, F_LOCK, 0);
  open(p, n); open64(p, n); openat(fd, p, n); fopen(p, p); fopen64(p, p); stat(p, p); lstat(p, p);
  unlink(p); remove(p); rename(p, p); mkdir(p, n); rmdir(p); opendir(p);
  fwrite(p, n, n, p); fread(p, n, n, p); fflush(p); pthread_atfork(0, 0, 0);
  printf(p); fprintf(p, p); vprintf(p, rest); vfprintf(p, p, rest); puts(p); fputs(p, p); perror(p);
  syslog(n, p); vsyslog(n, p, rest);
  memcpy(p, p, n); memmove(p, p, n); strcat(p, p); strncat(p, p, n);
  sprintf(p, p); snprintf(p, n, p); vsnprintf(p, n, p, rest);
  memset(p, 0, n); strcpy(p, p); strncpy(p, p, n);
}

// Linux defines each of these macros as another, and other systems do not.
void timeouts(int fd) { setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, 0, 0); setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, 0, 0); }
void both_timeouts(int fd) { setsockopt(fd, SOL_SOCKET, fd ? SO_RCVTIMEO : SO_SNDTIMEO, 0, 0); }
#undef SO_RCVTIMEO
#define SO_RCVTIMEO 20
#undef SO_SNDTIMEO
#define SO_SNDTIMEO 21
void plain_timeouts(int fd) { setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, 0, 0); setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, 0, 0); }
#undef F_SETLKW
#define F_SETLKW 7
void range_locks(int fd) { fcntl(fd, F_SETLKW); fcntl64(fd, F_SETLKW); fcntl(fd, F_SETLKW64); fcntl64(fd, F_SETLKW64); }

void memory_and_strings(char *text, void **block, int n, __builtin_va_list arguments) {
  malloc(n); calloc(n, n); realloc(text, n); aligned_alloc(n, n); posix_memalign(block, n, n);
  strdup(text); strndup(text, n); asprintf(&text, ""); vasprintf(&text, "", arguments);
  memcmp(text, text, n); memchr(text, n, n); strlen(text); strnlen(text, n); strcmp(text, text); strncmp(text, text, n);
  strcasecmp(text, text); strncasecmp(text, text, n); strchr(text, n); strrchr(text, n); strstr(text, text);
}

void more_waits(int fd, void *p, long n, struct timespec *timeout) {
  struct timeval zero = {0, 0};
  struct timespec a = {0, 0}, b = {0, 0}, c = {0, 0};
  select(1, p, p, p, &zero); ppoll(p, 1, &a, p); pselect(1, p, p, p, &b, p); epoll_pwait2(fd, p, 1, &c, p);
  epoll_pwait2(fd, p, 1, timeout, p); sigtimedwait(p, p, timeout);
  recvmmsg(fd, p, 1, MSG_DONTWAIT, p); recvmmsg(fd, p, 1, 0, p); recvmsg(fd, p, MSG_ERRQUEUE); sendmmsg(fd, p, 1, 0);
  sendfile(fd, fd, p, n); sendfile64(fd, fd, p, n); fcntl(fd, F_OFD_SETLKW, p); fcntl64(fd, F_OFD_SETLKW, p);
  res_query(p, 1, 1, p, 1); res_search(p, 1, 1, p, 1); res_nquery(p, p, 1, 1, p, 1); res_nsearch(p, p, 1, 1, p, 1);
  mq_open(p, O_NONBLOCK); mq_timedreceive(fd, p, n, p, p); mq_send(fd, p, n, 0); mq_timedsend(fd, p, n, 0, p);
  msgsnd(fd, p, n, 0); semop(fd, p, 1); semtimedop(fd, p, 1, p);
  pause(); sigsuspend(p); sigwait(p, p); sigwaitinfo(p, p);
  pthread_clockjoin_np(n, p, 0, p); pthread_rwlock_clockwrlock(p, 0, p); pthread_rwlock_clockrdlock(p, 0, p);
}
void poll_queue(int queue, void *p) { msgrcv(queue, p, 1, 0, IPC_NOWAIT); }
void pipes(int *ends) { pipe(ends); pipe2(ends, 0); }
