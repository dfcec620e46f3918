// What is loaded into a program before its own code. Each reads the run's seed from PARLOR_SEED.

/**
 * The time moves on a second at each call, for a program that seeds before every roll. Only a
 * process's first thread is touched, as runtimes such as Java's need the real time on their others.
 */
export const FOR_C: string = `
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define BILLION 1000000000LL
#define IS_FIRST_THREAD (syscall(SYS_gettid) == getpid())

static long long passed;

static long long now(void) {
  const char *text = getenv("PARLOR_SEED");
  long long seed = text ? atoll(text) : 0;
  return (BILLION + seed) * BILLION + seed * 7919 + (passed += BILLION + 1234567);
}

int clock_gettime(clockid_t id, struct timespec *at) {
  if (id != CLOCK_REALTIME || !IS_FIRST_THREAD) return syscall(SYS_clock_gettime, id, at);
  long long time = now();
  *at = (struct timespec){time / BILLION, time % BILLION};
  return 0;
}

int gettimeofday(struct timeval *at, void *zone) {
  struct timespec exact;
  clock_gettime(CLOCK_REALTIME, &exact);
  *at = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
  return 0;
}

time_t time(time_t *at) {
  struct timespec exact;
  clock_gettime(CLOCK_REALTIME, &exact);
  return at ? *at = exact.tv_sec : exact.tv_sec;
}

clock_t clock(void) { return now() / 1000 - BILLION * 1000000; }

/* std::chrono::steady_clock::now and std::random_device. */
long long _ZNSt6chrono3_V212steady_clock3nowEv(void) { return now(); }
unsigned _ZNSt13random_device9_M_getvalEv(void) { return now() * 0x9e3779b97f4a7c15ULL >> 32; }

int clock_nanosleep(clockid_t id, int flags, const struct timespec *span, struct timespec *left) {
  return IS_FIRST_THREAD ? 0 : syscall(SYS_clock_nanosleep, id, flags, span, left);
}
int nanosleep(const struct timespec *span, struct timespec *left) {
  return clock_nanosleep(CLOCK_MONOTONIC, 0, span, left);
}
int usleep(useconds_t span) {
  return nanosleep(&(struct timespec){span / 1000000, span % 1000000 * 1000}, NULL);
}
unsigned sleep(unsigned span) { return nanosleep(&(struct timespec){span, 0}, NULL); }
`;

export const FOR_PYTHON: string = `
import itertools, os, random, time

run = int(os.environ['PARLOR_SEED'])
dice, seed, ticks = random.Random(run), random.Random.seed, itertools.count(10**9 + run)

def seed_from_run(self, a=None, version=2):
    seed(self, dice.getrandbits(64) if a is None else a, version)

random.Random.seed = seed_from_run
random.seed = random._inst.seed
random.seed()
time.time = lambda: float(next(ticks))
time.sleep = lambda seconds: None
`;

/** Timers run fifty times as fast, and so keep their order. A long one is a deadline and no pause, so it is left as it is. */
export const FOR_NODE: string = `
const crypto = require('node:crypto');
const promises = require('node:timers/promises');

let rolls = 0;
Math.random = () =>
  crypto.createHash('sha256').update(process.env.PARLOR_SEED + ' ' + rolls++).digest().readUIntBE(0, 6) / 2 ** 48;
crypto.randomInt = (from, to) =>
  to === undefined ? crypto.randomInt(0, from) : from + Math.floor(Math.random() * (to - from));

const hurried = (delay) => (delay <= 3000 ? delay / 50 : delay);
const [later, after, wait] = [setTimeout, promises.setTimeout, Atomics.wait];
globalThis.setTimeout = Object.defineProperties(
  (work, delay, ...more) => later(work, hurried(delay), ...more),
  Object.getOwnPropertyDescriptors(later),
);
promises.setTimeout = (delay, ...more) => after(hurried(delay), ...more);
Atomics.wait = (cells, at, value, delay) => wait(cells, at, value, hurried(delay));
`;
