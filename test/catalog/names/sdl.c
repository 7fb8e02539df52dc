// REQUIRES: sdl
// RUN: catalog-coverage sdl.yaml --source %s \
// RUN:   --absent SDL_Mutex,SDL_Condition,SDL_AtomicInt,SDL_Semaphore,SDL_LockSpinlock,SDL_TryLockSpinlock,SDL_UnlockSpinlock,SDL_WaitCondition,SDL_WaitConditionTimeout,SDL_WaitSemaphore,SDL_SignalSemaphore,SDL_CreateThreadRuntime,SDL_GetCurrentThreadID \
// RUN:   -- -w -Wno-int-conversion

// The absent names are those of SDL 3.

#include <SDL2/SDL.h>

void calls(long x) {
  SDL_LockMutex(x); SDL_AtomicLock(x); SDL_TryLockMutex(x); SDL_AtomicTryLock(x); SDL_UnlockMutex(x);
  SDL_AtomicUnlock(x); SDL_CondWait(x, x); SDL_CondWaitTimeout(x, x, x); SDL_SemWait(x); SDL_SemPost(x);
  SDL_Delay(x); SDL_CreateThread(x, x, x); SDL_CreateThreadWithStackSize(x, x, x, x); SDL_WaitThread(x, x);
  SDL_DetachThread(x); SDL_ThreadID(); SDL_WaitEvent(x); SDL_Log(x); SDL_LogError(x, x); SDL_LogWarn(x, x);
  SDL_LogInfo(x, x); SDL_LogDebug(x, x);
}

void types(SDL_mutex *mutex, SDL_cond *a, SDL_atomic_t *b, SDL_sem *c) { SDL_TryLockMutex(mutex); }
