// Loading a made-up zone of the size of retail mp_crash, and one ten times that, against zlib's inflating
// them. Also how quickly zones past the limits are refused. Needs about 3 GB of memory and 400 MB of
// temporary files.
#include <algorithm>
#include <ctime>
#include <exception>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

#include "base/byte_reader.h"
#include "base/random.h"
#include "formats/zone/container.h"
#include "formats/zone/zone.h"

namespace oiw {
namespace {

// What one mp_crash holds. Its images are references to files, and it has more of them than the real one.
class CrashMaker {
public:
    void addTo(assets::Bundle& zone) {
        for (int number = 0; number < 3000; ++number) zone.images.push_back({nameOf("image", number)});
        for (int number = 0; number < 750; ++number) {
            zone.materials.push_back({.name = nameOf("material", number),
                                      .colourMap = {nameOf("image", 4 * number)},
                                      .normalMap = {nameOf("image", 4 * number + 1)},
                                      .specularMap = {nameOf("image", 4 * number + 2)}});
        }
        for (int number = 0; number < 300; ++number) zone.models.push_back(model(number));
        for (int number = 0; number < 130; ++number) {
            zone.animations.push_back(animation(number));
            zone.weapons.push_back({.name = nameOf("weapon", number),
                                    .gunModel = nameOf("model", number),
                                    .animations = {.idle = nameOf("animation", number)}});
            const assets::EffectElement element{.visuals = {nameOf("material", number)},
                                                .velocities = noise<assets::VelocitySample>(5)};
            zone.effects.push_back({.name = nameOf("effect", number), .elements = std::vector(6, element)});
        }
        for (int number = 0; number < 150; ++number) {
            zone.loadedSounds.push_back(
                {.name = nameOf("sound", number), .rate = 44100, .data = noise<uint8_t>(101500)});
            zone.sounds.push_back({nameOf("alias", number), {{.file = nameOf("sound", number)}}});
        }
        zone.images.push_back(
            {nameOf("*lightmap", 0),
             assets::Pixels{assets::PixelFormat::Bgra8, 2048, 1024, 1, {noise<uint8_t>(8 << 20)}}});
        zone.gfxWorlds.push_back(world());
        zone.clipMaps.push_back(clipMap());
        zone.mapEntities.push_back(
            {nameOf("map", 0),
             std::vector<assets::Entity>(1000, {{{"classname", "mp_tdm_spawn"}, {"origin", "1 2 3"}}})});
        ++copy_;
    }

private:
    std::string nameOf(std::string_view kind, int number) const {
        return fmt::format("{}_{}_{}", kind, copy_, number);
    }

    // Skewed bytes and repeats of earlier ones, which deflate about as well as a map does. As floats they are
    // small.
    template <typename T>
    base::Bulk<T> noise(size_t count) {
        std::vector<uint8_t> bytes(count * sizeof(T));
        for (size_t at = 0; at < bytes.size(); ++at) {
            const bool repeats = at >= 32 && at / 4 % 8 >= 6;
            bytes[at] = repeats
                            ? bytes[at - 32]
                            : static_cast<uint8_t>(random_.below(1 + random_.below(at % 4 == 3 ? 64 : 82)));
        }
        return base::Bytes{std::move(bytes)}.slice<T>(0, count);
    }

    base::Bulk<uint16_t> triangles(uint32_t count, uint32_t vertexCount) {
        std::vector<uint16_t> indices(3 * count);
        for (uint32_t index = 0; index < indices.size(); ++index)
            indices[index] = static_cast<uint16_t>((index / 4 + random_.below(8)) % vertexCount);
        return base::Bulk{std::move(indices)};
    }

    // One in five is skinned.
    assets::Model model(int number) {
        constexpr uint16_t vertexCount = 250;
        const bool isSkinned = number % 5 == 0;
        assets::Model made{.name = nameOf("model", number), .lods = {{500}, {1000}}};
        for (int bone = 0; bone < (isSkinned ? 60 : 2); ++bone)
            made.bones.push_back({.name = fmt::format("bone_{}", bone), .parent = bone - 1});
        for (int part = 0; part < 8; ++part) {
            assets::ModelSurface surface{nameOf("material", (number + part) % 750),
                                         noise<assets::ModelVertex>(vertexCount),
                                         triangles(300, vertexCount)};
            if (isSkinned) {
                surface.weights.assign(vertexCount, {{1, 2}, {40000, 25535}});
            } else {
                surface.rigidRuns = {{0, vertexCount, 0, 300}};
            }
            made.lods[part % 2].surfaces.push_back(std::move(surface));
        }
        return made;
    }

    assets::Animation animation(int number) {
        assets::Animation made{.name = nameOf("animation", number), .lastFrame = 30};
        for (int bone = 0; bone < 60; ++bone) {
            assets::BoneTrack& track =
                made.tracks.emplace_back(assets::BoneTrack{fmt::format("bone_{}", bone)});
            for (uint16_t frame = 0; frame <= made.lastFrame; frame += 2) {
                track.rotation.frames.push_back(frame);
                track.rotation.values.push_back({static_cast<float>(random_.below(100)) / 1000, 0.1F, 0, 1});
            }
        }
        return made;
    }

    assets::GfxWorld world() {
        constexpr uint32_t surfaceCount = 5558;
        constexpr uint32_t verticesEach = 30;
        const Bounds box{Vec3{-4096}, Vec3{4096}};
        assets::GfxWorld made{.name = nameOf("map", 0),
                              .bounds = box,
                              .vertices = noise<assets::WorldVertex>(surfaceCount * verticesEach),
                              .indices = triangles(surfaceCount * 20, verticesEach),
                              .brushModels = {{box, 0, surfaceCount}},
                              .reflectionProbes = {{}},
                              .primaryLights = {{}}};
        for (int number = 0; number < 360; ++number) made.materials.push_back({nameOf("material", number)});
        for (uint32_t number = 0; number < surfaceCount; ++number)
            made.surfaces.push_back({.firstVertex = number * verticesEach,
                                     .vertexCount = verticesEach,
                                     .firstIndex = number * 60,
                                     .triangleCount = 20,
                                     .material = number % 360,
                                     .bounds = box});
        for (int number = 0; number < 4038; ++number)
            made.staticModels.push_back({.model = nameOf("model", number % 300), .bounds = box});
        return made;
    }

    assets::ClipMap clipMap() {
        assets::ClipMap made{
            .name = nameOf("map", 0), .materials = {{"caulk", 0, 1}}, .models = {{{Vec3{0}, Vec3{8192}}}}};
        for (uint32_t number = 0; number < 10000; ++number) {
            const Vec3 corner{random_.below(8000), random_.below(8000), random_.below(500)};
            made.sides.push_back({{0.6F, 0.8F, 0}, 0.6F * corner.x + 0.8F * corner.y + 64, 0});
            made.brushes.push_back(
                {.bounds = {corner, corner + 64.0F}, .contents = 1, .firstSide = number, .sideCount = 1});
            made.models[0].brushes.push_back(number);
            for (const Vec3 step : {Vec3{0}, Vec3{0, 64, 0}, Vec3{64, 0, 0}})
                made.vertices.push_back(corner + step);
            made.models[0].triangles.push_back({{3 * number, 3 * number + 1, 3 * number + 2}, 0});
        }
        return made;
    }

    base::Random random_{1};
    int copy_ = 0;
};

struct Cost {
    double seconds = 0;     // of processor time, the kernel's included
    double ownSeconds = 0;  // without the kernel's
    double megabytes = 0;
};

// In a process of its own, so that the heap is cold and the peak is this work's. The program's own memory
// counts.
Cost costOf(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            work();
        } catch (const std::exception& error) {
            fmt::print(stderr, "{}\n", error.what());
            _exit(1);
        }
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        base::fail("a measurement failed");
    const auto secondsOf = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return {secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime), secondsOf(usage.ru_utime),
            static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

// Its input is read, and its output buffer is allocated and touched, before the clock starts.
double secondsOfZlib(const base::Path& path, size_t inflatedSize) {
    const base::Bytes file = base::readFile(path);
    const base::ByteSpan packed = file.bytes().subspan(formats::zone::fileHeaderSize);
    std::vector<uint8_t> inflated(inflatedSize);
    uLongf size = inflatedSize;
    const std::clock_t start = std::clock();
    if (uncompress(inflated.data(), &size, packed.data(), packed.size()) != Z_OK)
        base::fail("zlib cannot inflate it");
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// In a virtual machine, the first touch of memory that the host has taken back can double a load's time. Such
// noise only adds, so the least of several runs counts.
double leastOf(const std::vector<double>& values) {
    return *std::min_element(values.begin(), values.end());
}

// One made-up zone, and what each round of loading it has cost.
class Sample {
public:
    Sample(base::Path path, int scale) : path_{std::move(path)}, scale_{scale} {
        costOf([&] {
            assets::Bundle zone;
            CrashMaker maker;
            for (int copy = 0; copy < scale; ++copy) maker.addTo(zone);
            base::writeFile(path_, formats::writeZone(zone));
        });
        fileSize_ = std::filesystem::file_size(path_);
        inflatedSize_ = formats::zone::checkZoneStart(
            base::readFileStart(path_, formats::zone::zoneStartSize), fileSize_);
    }

    void measure() {
        zlibTimes_.push_back(secondsOfZlib(path_, inflatedSize_));
        const Cost load = costOf([&] { formats::readZone(path_); });
        loadTimes_.push_back(load.seconds);
        ownTimes_.push_back(load.ownSeconds);
        peak_ = std::max(peak_, load.megabytes);
    }

    double seconds() const { return leastOf(loadTimes_); }
    double ownSeconds() const { return leastOf(ownTimes_); }

    void print() const {
        const double file = static_cast<double>(fileSize_) / 1e6;
        const double inflated = static_cast<double>(inflatedSize_) / 1e6;
        const double zlib = leastOf(zlibTimes_);
        fmt::print("{}x: {:.1f} MB, {:.1f} MB inflated\n", scale_, file, inflated);
        fmt::print("  zlib {:.0f} ms, load {:.0f} ms: {:.2f}x (goal: at most 0.80x)\n", 1000 * zlib,
                   1000 * seconds(), seconds() / zlib);
        fmt::print("  slowest load {:.0f} ms; outside the kernel {:.0f} ms\n",
                   1000 * *std::max_element(loadTimes_.begin(), loadTimes_.end()), 1000 * ownSeconds());
        fmt::print("  peak {:.0f} MB (goal: at most {:.0f} MB)\n", peak_, file + 1.3 * inflated);
    }

private:
    base::Path path_;
    int scale_;
    size_t fileSize_ = 0;
    size_t inflatedSize_ = 0;
    std::vector<double> zlibTimes_;
    std::vector<double> loadTimes_;
    std::vector<double> ownTimes_;
    double peak_ = 0;
};

// The two sizes take turns, so that a busy spell of the machine meets both.
void measureScaling(const base::Path& folder) {
    Sample once{folder / "once.ff", 1};
    Sample tenfold{folder / "tenfold.ff", 10};
    for (int round = 0; round < 11; ++round) {
        once.measure();
        tenfold.measure();
    }
    once.print();
    tenfold.print();
    fmt::print("  {:.1f} times as long as 1x (goal: at most 12); outside the kernel {:.1f}\n",
               tenfold.seconds() / once.seconds(), tenfold.ownSeconds() / once.ownSeconds());
}

// A stream of `actual` bytes, nearly all zeros, that says it has `declared`.
void measureRefusal(const base::Path& path, uint32_t declared, size_t actual) {
    costOf([&] {
        std::vector<uint8_t> stream(actual);
        std::memcpy(stream.data(), &declared, sizeof declared);
        base::writeFile(path, formats::zone::deflateZone(stream));
    });
    const Cost cost = costOf([&] {
        try {
            formats::readZone(path);
        } catch (const base::Error&) {
            return;
        }
        base::fail("it was not refused");
    });
    fmt::print("declares {:4} MiB, inflates to {} MiB: refused in {:.0f} ms and {:.0f} MB (goal: 1000 ms and "
               "200 MB)\n",
               declared >> 20, actual >> 20, 1000 * cost.seconds, cost.megabytes);
}

}  // namespace
}  // namespace oiw

int main() {
    const oiw::base::Path folder =
        std::filesystem::temp_directory_path() / fmt::format("openiw3-bench-{}", getpid());
    int status = 0;
    try {
        std::filesystem::create_directory(folder);
        oiw::measureScaling(folder);
        for (const uint32_t mebibytes : {4000U, 1000U, 127U, 1U})
            oiw::measureRefusal(folder / "refused.ff", mebibytes << 20, size_t{1100} << 20);
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        status = 1;
    }
    std::filesystem::remove_all(folder);
    return status;
}
