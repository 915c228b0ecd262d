// Compiles the two maps that bench/frame needs beside the base pack's: the village of the corpus's prefabs,
// and a made-up city of the size of retail's mp_crash. Usage: bench_frame_maps FOLDER; they are left in its
// mp_village and mp_city.
#include <exception>

#include <glm/ext/vector_uint3_sized.hpp>

#include "../tests/mapc/sources.h"
#include "base/png.h"
#include "base/random.h"
#include "install/content.h"
#include "mapc/usermap.h"

namespace oiw {
namespace {

constexpr int cityMaterials = 267;  // of three images each
constexpr int cityImageSize = 256;
constexpr int blocksAcross = 8;
constexpr float blockPitch = 640;
constexpr float houseWidth = 384;
constexpr float storeyHeight = 128;
constexpr int cityModels = 4000;

constexpr auto cityProps =
    std::to_array<std::string_view>({"oiw_standin_crate", "oiw_standin_bush",     "oiw_standin_rock",
                                     "oiw_standin_pole",  "oiw_standin_sandbags", "oiw_birch",
                                     "oiw_shrub",         "oiw_rubble",           "oiw_logs",
                                     "oiw_pots",          "oiw_planter",          "oiw_sacks",
                                     "oiw_chair",         "oiw_air_conditioner",  "oiw_dish",
                                     "oiw_lantern",       "oiw_street_lamp",      "oiw_pallet",
                                     "oiw_tyres",         "oiw_barrier",          "oiw_dumpster",
                                     "oiw_cable_drum"});

// Bricks of a colour and size of their own, with a normal map and a specular map.
void writeCityMaterial(const base::Path& folder, int number, base::Random& random) {
    const Vec3 tint{random.between(150, 210), random.between(130, 180), random.between(110, 160)};
    const int course = 16 << number % 3;
    std::array<std::vector<uint8_t>, 3> images;
    for (int at = 0; at < cityImageSize * cityImageSize; ++at) {
        const int y = at / cityImageSize;
        const bool isJoint = y % course < 2 || (at + y / course * course) % (2 * course) < 2;
        const glm::u8vec3 colour{tint * (isJoint ? 0.6F : random.between(0.9F, 1))};
        const uint8_t slope = y % course == 2 ? 70 : 128;
        images[0].insert(images[0].end(), {colour.x, colour.y, colour.z, 255});
        images[1].insert(images[1].end(), {128, slope, 240, 255});
        images[2].insert(images[2].end(), {40, 40, 40, static_cast<uint8_t>(isJoint ? 30 : 110)});
    }
    const std::array suffixes{"col", "nml", "spc"};
    for (size_t i = 0; i < images.size(); ++i)
        base::writePng(folder / "images" / fmt::format("city{}_{}.png", number, suffixes[i]), cityImageSize,
                       cityImageSize, images[i]);
}

std::string cityBox(Vec3 one, Vec3 other, base::Random& random) {
    return test::boxBrush(glm::min(one, other), glm::max(one, other),
                          fmt::format("city{}", static_cast<int>(random.between(0, cityMaterials - 0.01F))));
}

std::string cityHouse(Vec3 middle, int storeys, base::Random& random) {
    constexpr float half = houseWidth / 2;
    std::string brushes;
    for (int storey = 0; storey < storeys; ++storey) {
        const Vec3 floor = middle + Vec3{0, 0, storeyHeight * static_cast<float>(storey)};
        brushes += cityBox(floor - Vec3{half, half, 0}, floor + Vec3{half, half, storeyHeight - 8}, random);
        brushes += cityBox(floor + Vec3{-half - 6, -half - 6, storeyHeight - 8},
                           floor + Vec3{half + 6, half + 6, storeyHeight}, random);
        for (const float yaw : {0.0F, 90.0F, 180.0F, 270.0F}) {
            for (const float along : {-120.0F, 0.0F, 120.0F}) {
                const auto at = [&](Vec3 local) {
                    return glm::round(floor + toAxes({.yaw = yaw}).toWorld(local + Vec3{half, along, 0}));
                };
                brushes += cityBox(at({0, -30, 32}), at({8, 30, 38}), random) +
                           cityBox(at({0, -24, 40}), at({2, 24, 94}), random) +
                           cityBox(at({0, -30, 96}), at({12, 30, 102}), random);
            }
        }
    }
    return brushes;
}

std::string cityPlace(Vec3 point) {
    return fmt::format("{:.0f} {:.0f} {:.0f}", point.x, point.y, point.z);
}

base::Path writeCity(const base::Path& folder) {
    base::Random random{1};
    for (int number = 0; number < cityMaterials; ++number) writeCityMaterial(folder, number, random);

    constexpr float width = blocksAcross * blockPitch;
    constexpr int blocks = blocksAcross * blocksAcross;
    std::string brushes = test::boxBrush({-16, -16, 1024}, {width + 16, width + 16, 1040}, "sky_city");
    for (const Vec3 way : {Vec3{1, 0, 0}, Vec3{0, 1, 0}}) {
        const Vec3 wall = Vec3{width, width, 1024} - way * width;
        brushes += test::boxBrush(way * -16.0F, wall, "sky_city") +
                   test::boxBrush(way * width, wall + way * (width + 16), "sky_city");
    }
    std::string entities =
        test::entityText({"mp_global_intermission", "origin", "100 100 700", "angles", "15 45 0"});
    for (int block = 0; block < blocks; ++block) {
        const Vec3 corner = Vec3{block % blocksAcross, block / blocksAcross, 0} * blockPitch;
        const Vec3 middle = corner + Vec3{blockPitch / 2, blockPitch / 2, 0};
        const int storeys = 2 + block * 7 % 4;
        brushes += cityBox(corner - Vec3{0, 0, 16}, corner + Vec3{blockPitch, blockPitch, 0}, random) +
                   cityHouse(middle, storeys, random);
        if (block % 2 == 0)
            entities += test::entityText(
                {"mp_tdm_spawn", "origin", cityPlace(corner + Vec3{32, 32, 8}), "angles", "0 5 0"});
        if (block % 4 == 1)
            entities +=
                test::entityText({"reflection_probe", "origin", cityPlace(corner + Vec3{32, 32, 64})});
        // Half of the models stand along the walls, and half on the roofs.
        for (int model = block; model < cityModels; model += blocks) {
            const bool onRoof = model / blocks % 2 == 0;
            const Vec3 place{onRoof ? random.between(0, 170) : random.between(210, 240),
                             random.between(-170, 170),
                             onRoof ? storeyHeight * static_cast<float>(storeys) : 0};
            const Axes side = toAxes({.yaw = std::floor(random.between(0, 4)) * 90});
            entities +=
                test::entityText({"misc_model", "model",
                                  cityProps[static_cast<size_t>(random.between(0, cityProps.size() - 0.01F))],
                                  "origin", cityPlace(middle + side.toWorld(place)), "angles",
                                  cityPlace({0, random.between(0, 360), 0})});
        }
    }
    base::writeFile(folder / "mp_city.map", base::asBytes(test::mapText(brushes, entities)));
    return folder / "mp_city.map";
}

void compileAndCount(const base::Path& source, const base::Path& folder) {
    const base::Path zone =
        mapc::compileUsermap(source, folder, {.isDraft = true, .warn = [](const std::string&) {}});
    base::Jobs jobs;
    const install::Content content{{.map = zone.string(), .install = std::nullopt}, jobs};
    const assets::GfxWorld& world = content.world();
    fmt::print("{}: {} vertices, {} surfaces, {} static models, {} materials\n", folder.string(),
               world.vertices.size(), world.surfaces.size(), world.staticModels.size(),
               world.materials.size());
}

}  // namespace
}  // namespace oiw

int main(int argumentCount, char** arguments) {
    using namespace oiw;
    if (argumentCount != 2) {
        fmt::print(stderr, "Usage: bench_frame_maps FOLDER\n");
        return 2;
    }
    try {
        const base::Path folder{arguments[1]};
        const base::Path corpus =
            base::environment("OPENIW3_CORPUS")
                .value_or(base::environment("HOME").value_or(".") + "/.cache/openiw3/corpus");
        compileAndCount(writeCity(folder / "city"), folder / "mp_city");
        compileAndCount(test::writeVillage(corpus, folder / "village"), folder / "mp_village");
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
