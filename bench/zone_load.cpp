// Loading a zone, from the file to the engine's assets, against zlib's inflating the same bytes in memory.
// Usage: bench_zone_load [ZONE.ff]; by default, the corpus's mp_bouncebuilder.ff.
#include <algorithm>
#include <ctime>
#include <exception>

#include <zlib.h>

#include "formats/zone/container.h"
#include "formats/zone/zone.h"

namespace oiw {
namespace {

constexpr int rounds = 30;

// In processor time, kernel time and so page faults included, which other programs disturb least.
template <typename Work>
double millisecondsOf(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

base::Path defaultZone() {
    const std::string corpus =
        base::environment("OPENIW3_CORPUS")
            .value_or(base::environment("HOME").value_or(".") + "/.cache/openiw3/corpus");
    return base::Path{corpus} / "maps/mp_bouncebuilder/mp_bouncebuilder.ff";
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

void measure(const base::Path& path) {
    // This one also parses the layout description, and finds the heap and the caches cold.
    const double first = millisecondsOf([&] { formats::readZone(path); });

    // zlib has it as easy as can be: its input is read, and its output buffer is allocated and touched.
    const base::Bytes file = base::readFile(path);
    const base::ByteSpan packed = file.bytes().subspan(formats::zone::fileHeaderSize);
    std::vector<uint8_t> inflated(formats::zone::inflateZone(file.bytes()).bytes.size());
    const auto inflateWithZlib = [&] {
        auto size = static_cast<uLongf>(inflated.size());
        if (uncompress(inflated.data(), &size, packed.data(), static_cast<uLong>(packed.size())) != Z_OK) {
            base::fail("{}: zlib cannot inflate it", path.string());
        }
    };

    std::vector<double> zlibTimes;
    std::vector<double> loadTimes;
    for (int round = 0; round < rounds; ++round) {
        zlibTimes.push_back(millisecondsOf(inflateWithZlib));
        loadTimes.push_back(millisecondsOf([&] { formats::readZone(path); }));
    }
    const double zlib = median(zlibTimes);
    const double load = median(loadTimes);
    fmt::print("{}: {} bytes, {} inflated; processor time, median of {}\n", path.filename().string(),
               file.size(), inflated.size(), rounds);
    fmt::print("zlib's inflate alone  {:6.1f} ms\n", zlib);
    fmt::print("readZone              {:6.1f} ms  {:.2f}x (goal: at most 0.80x)\n", load, load / zlib);
    fmt::print("readZone, first call  {:6.1f} ms  {:.2f}x\n", first, first / zlib);
}

}  // namespace
}  // namespace oiw

int main(int argumentCount, char** arguments) {
    try {
        oiw::measure(argumentCount > 1 ? oiw::base::Path{arguments[1]} : oiw::defaultZone());
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
