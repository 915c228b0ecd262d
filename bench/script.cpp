// The script machine beside Lua 5.4 (the program lua5.4) on the same work, then what its threads cost. Each
// time is processor time, the best of several runs. With an argument, only the work of that name runs.
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "../tests/script/stage.h"

namespace oiw {
namespace {

constexpr int runs = 15;

struct Work {
    std::string_view name;
    std::string_view gsc;  // each defines work(), and the two must agree on its result
    std::string_view lua;
};

constexpr Work works[] = {
    {"integers", "work() { sum = 0; for (i = 0; i < 2000000; i++) sum = (sum + i * 3) % 10007; return sum; }",
     "function work() local sum = 0 for i = 0, 1999999 do sum = (sum + i * 3) % 10007 end return sum end"},
    {"counting", "work() { sum = 0; for (i = 0; i < 5000000; i++) sum += 1; return sum; }",
     "function work() local sum = 0 for i = 0, 4999999 do sum = sum + 1 end return sum end"},
    {"floats",
     R"(work() {
            x = 0.0; count = 0;
            for (i = 0; i < 1000000; i++) { x = x * 0.5 + i / 4; if (x > 100.5) count++; }
            return count;
        })",
     R"(function work()
            local x, count = 0.0, 0
            for i = 0, 999999 do x = x * 0.5 + i / 4 if x > 100.5 then count = count + 1 end end
            return count
        end)"},
    {"branches",
     R"(work() {
            steps = 0;
            for (i = 1; i < 15000; i++) {
                for (n = i; n != 1; steps++) { if (n & 1) n = n * 3 + 1; else n >>= 1; }
            }
            return steps;
        })",
     R"(function work()
            local steps = 0
            for i = 1, 14999 do
                local n = i
                while n ~= 1 do if n & 1 ~= 0 then n = n * 3 + 1 else n = n >> 1 end steps = steps + 1 end
            end
            return steps
        end)"},
    {"recursion",
     "fib(n) { if (n < 2) return n; return fib(n - 1) + fib(n - 2); } work() { return fib(28); }",
     R"(local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end
        function work() return fib(28) end)"},
    {"methods",
     R"(add(n) { self.total += n; }
        work() { s = spawnStruct(); s.total = 0; for (i = 0; i < 600000; i++) s add(2); return s.total; })",
     R"(local function add(self, n) self.total = self.total + n end
        function work() local s = {total = 0} for i = 1, 600000 do add(s, 2) end return s.total end)"},
    {"append",
     R"(work() {
            for (turn = 0; turn < 5; turn++) {
                list = []; sum = 0;
                for (i = 0; i < 200000; i++) list[list.size] = i;
                for (i = 0; i < list.size; i++) sum = (sum + list[i]) % 10007;
            }
            return sum;
        })",
     R"(function work()
            local sum
            for turn = 1, 5 do
                local list = {} sum = 0
                for i = 0, 199999 do list[#list + 1] = i end
                for i = 1, #list do sum = (sum + list[i]) % 10007 end
            end
            return sum
        end)"},
    {"sort",
     R"(work() {
            for (i = 0; i < 1200; i++) a[i] = i * 7919 % 1201;
            for (i = 1199; i > 0; i--) {
                for (j = 0; j < i; j++) { if (a[j] > a[j + 1]) { t = a[j]; a[j] = a[j + 1]; a[j + 1] = t; } }
            }
            return a[600];
        })",
     R"(function work()
            local a = {}
            for i = 1, 1200 do a[i] = (i - 1) * 7919 % 1201 end
            for i = 1199, 1, -1 do
                for j = 1, i do if a[j] > a[j + 1] then local t = a[j] a[j] = a[j + 1] a[j + 1] = t end end
            end
            return a[601]
        end)"},
    {"grid",
     R"(work() {
            level.grid = []; sum = 0;
            for (turn = 0; turn < 10; turn++) {
                for (y = 0; y < 200; y++) for (x = 0; x < 200; x++) level.grid[y][x] = x + y;
                for (y = 0; y < 200; y++) for (x = 0; x < 200; x++) sum += level.grid[x][y];
            }
            return sum;
        })",
     R"(level = {}
        function work()
            level.grid = {} local sum = 0
            for y = 1, 200 do level.grid[y] = {} end
            for turn = 1, 10 do
                for y = 1, 200 do for x = 1, 200 do level.grid[y][x] = x + y end end
                for y = 1, 200 do for x = 1, 200 do sum = sum + level.grid[x][y] end end
            end
            return sum - 800000
        end)"},
    {"small-arrays",
     R"(work() {
            sum = 0;
            for (i = 0; i < 200000; i++) { a = []; a[0] = i; a[1] = 1; a[2] = 2; sum += a.size; }
            return sum;
        })",
     R"(function work()
            local sum = 0
            for i = 1, 200000 do local a = {} a[1] = i a[2] = 1 a[3] = 2 sum = sum + #a end
            return sum
        end)"},
    {"string-keys",
     R"(work() {
            a = []; sum = 0;
            for (i = 0; i < 100000; i++) a["key" + i % 5000] = i;
            for (i = 0; i < 100000; i++) sum += a["key" + i % 5000] % 7;
            return sum;
        })",
     R"(function work()
            local a, sum = {}, 0
            for i = 0, 99999 do a["key" .. i % 5000] = i end
            for i = 0, 99999 do sum = sum + a["key" .. i % 5000] % 7 end
            return sum
        end)"},
};

struct Timing {
    double milliseconds = 1e9;
    std::string result;
};

double bestMilliseconds(auto action) {
    double best = 1e9;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        action();
        best = std::min(best, static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC);
    }
    return best;
}

Timing timeGsc(const Work& work) {
    test::ScriptStage stage{
        fmt::format("{} main() {{ for (;;) {{ wait 0.05; print(work()); }} }}", work.gsc)};
    const double milliseconds = bestMilliseconds([&] {
        stage.host.output.clear();
        stage.runFrames(1);
    });
    return {milliseconds, stage.outcome()};
}

Timing timeLua(const Work& work) {
    const std::string command = fmt::format(
        "lua5.4 -e '{} local best, result = 1e9 for run = 1, {} do local start = os.clock() result = work() "
        "best = math.min(best, os.clock() - start) end print(best * 1000, result)'",
        work.lua, runs);
    std::FILE* output = popen(command.c_str(), "r");
    if (output == nullptr) base::fail("cannot start lua5.4");
    Timing timing;
    char result[64] = {};
    const int fields = std::fscanf(output, "%lf %63s", &timing.milliseconds, result);
    if (pclose(output) != 0 || fields != 2) base::fail("lua5.4 failed on '{}'; is it installed?", work.name);
    timing.result = result;
    return timing;
}

void measureThreads() {
    constexpr int threads = 10'000;
    test::ScriptStage stage{fmt::format(R"(
        main() {{ for (i = 0; i < {}; i++) thread tick(); }}
        tick() {{ level endon("end"); for (count = 0;; count++) wait 0.05; }})",
                                        threads)};
    fmt::print("waking a thread: {:.0f} ns\n",
               bestMilliseconds([&] { stage.runFrames(10); }) * 1e5 / threads);
    const double idle = bestMilliseconds([&] {
        for (int call = 0; call < 1'000'000; ++call) stage.machine.runReady(stage.host);
    });
    fmt::print("runReady with nothing ready: {:.1f} ns\n", idle);
    script::Machine copy = stage.machine;
    fmt::print("with {} threads, copying: {:.2f} ms, saving: {:.2f} ms\n", threads,
               bestMilliseconds([&] { copy = stage.machine; }),
               bestMilliseconds([&] { test::savedBytes(stage.machine); }));
    fmt::print("stopping an endless loop: {:.0f} ms\n",
               bestMilliseconds([] { test::outcomeOfBody("for (i = 0;; i++) level.count = i;"); }));
}

void measure(std::string_view only) {
    fmt::print("{:<14}{:>8}{:>8}{:>7}\n", "work", "GSC ms", "Lua ms", "ratio");
    for (const Work& work : works) {
        if (!only.empty() && work.name != only) continue;
        const Timing gsc = timeGsc(work);
        const Timing lua = timeLua(work);
        if (gsc.result != lua.result)
            base::fail("{}: GSC gives {}, Lua {}", work.name, gsc.result, lua.result);
        fmt::print("{:<14}{:>8.1f}{:>8.1f}{:>7.2f}\n", work.name, gsc.milliseconds, lua.milliseconds,
                   gsc.milliseconds / lua.milliseconds);
    }
    if (only.empty()) measureThreads();
}

}  // namespace
}  // namespace oiw

int main(int argumentCount, char** arguments) try {
    oiw::measure(argumentCount > 1 ? arguments[1] : "");
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
