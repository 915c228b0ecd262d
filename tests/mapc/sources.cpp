#include "sources.h"

#include <algorithm>
#include <cmath>

#include "install/disk.h"
#include "mapc/layout.h"

namespace oiw::test {
namespace {

std::string textOf(Vec3 point) {
    return fmt::format("{} {} {}", point.x, point.y, point.z);
}

Bounds boundsOfPrefab(const base::Bytes& text) {
    const assets::Library library;
    const mapc::SourceFiles files;
    mapc::OwnImages images{files};
    const mapc::Warn ignore = [](const std::string&) {};
    mapc::Palette palette{library, images, ignore};
    Bounds bounds{Vec3{-64}, Vec3{64}};
    Bounds solids;
    for (const mapc::Solid& solid :
         mapc::layOut(formats::map::parseSource(base::asText(text.bytes()), "prefab"), files, palette, ignore)
             .solids)
        solids.add(solid.bounds);
    return solids.empty() ? bounds : solids;
}

std::string skyAround(Vec3 mins, Vec3 maxs) {
    std::string brushes;
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 lowEnd = maxs;
        Vec3 highStart = mins;
        lowEnd[axis] = mins[axis] + 16;
        highStart[axis] = maxs[axis] - 16;
        brushes += boxBrush(mins, lowEnd, "sky_village") + boxBrush(highStart, maxs, "sky_village");
    }
    return brushes;
}

}  // namespace

std::string boxBrush(Vec3 mins, Vec3 maxs, std::string_view material, std::string_view traits) {
    std::string text = fmt::format("{{\n{}\n", traits);
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 one{0};
        Vec3 other{0};
        one[(axis + 1) % 3] = 16;
        other[(axis + 2) % 3] = 16;
        for (const auto& [a, b, c] :
             {std::array{maxs + one, maxs, maxs + other}, std::array{mins + other, mins, mins + one}})
            text += fmt::format("( {} ) ( {} ) ( {} ) {} 64 64 0 0 0 0 lightmap_gray 16384 16384 0 0 0 0\n",
                                textOf(a), textOf(b), textOf(c), material);
    }
    return text + "}\n";
}

std::string entityText(std::initializer_list<std::string_view> keys, std::string_view brushes) {
    std::string text = "{\n\"classname\" ";
    bool isValue = true;
    for (const std::string_view word : keys) {
        text += fmt::format("\"{}\"{}", word, isValue ? '\n' : ' ');
        isValue = !isValue;
    }
    return fmt::format("{}{}}}\n", text, brushes);
}

std::string mapText(std::string_view worldBrushes, std::string_view entities) {
    return fmt::format("iwmap 4\n{}{}",
                       entityText({"worldspawn", "sunlight", "1.3", "ambient", "0.1", "diffusefraction",
                                   "0.25", "suncolor", "1 1 1", "sundirection", "-45 0 0"},
                                  worldBrushes),
                       entities);
}

base::Path writeVillage(const base::Path& corpus, const base::Path& folder, int copies) {
    constexpr float streetWidth = 128;
    std::vector<std::pair<std::string, Bounds>> prefabs;
    for (const base::Path& file : install::listFolder(corpus / "sources/prefabs")) {
        const base::Bytes text = base::readFile(file);
        base::writeFile(folder / "prefabs" / file.filename(), text.bytes());
        prefabs.insert(prefabs.end(), copies, {"prefabs/" + file.filename().string(), boundsOfPrefab(text)});
    }
    const auto widthOf = [](const auto& prefab) {
        return std::round(glm::length(Vec2{prefab.second.size()}));
    };
    std::stable_sort(prefabs.begin(), prefabs.end(),
                     [&](const auto& a, const auto& b) { return widthOf(a) > widthOf(b); });

    const float streetLength = std::round(5600 * std::sqrt(static_cast<float>(copies)));
    std::string entities =
        entityText({"mp_global_intermission", "origin", "5400 4300 620", "angles", "20 215 0"});
    Vec3 corner{0};
    float nextStreet = 0;
    for (size_t index = 0; index < prefabs.size(); ++index) {
        const float width = widthOf(prefabs[index]);
        if (corner.x + width > streetLength) corner = {0, nextStreet, 0};
        nextStreet = std::max(nextStreet, corner.y + width + streetWidth);
        const Vec3 angles{0, std::array{0, 90, 20, 180, 270, 135}[index % 6], 0};
        const Vec3 middle = toAxes({.yaw = angles.y}).toWorld(prefabs[index].second.centre());
        const Vec3 origin = glm::round(corner + Vec3{width / 2 - middle.x, width / 2 - middle.y, 0});
        entities += entityText({"misc_prefab", "model", prefabs[index].first, "origin", textOf(origin),
                                "angles", textOf(angles)});
        if (index < 24)
            entities += entityText({"mp_tdm_spawn", "origin", textOf(corner + Vec3{0, -streetWidth / 2, 8}),
                                    "angles", "0 45 0"});
        corner.x += width;
    }
    const Vec3 mins{-256, -256, -192};
    const Vec3 maxs{streetLength + 256, nextStreet + 128, 2048};
    const std::string lawn = boxBrush({mins.x, mins.y, -16}, {maxs.x, maxs.y, -1}, "village_grass");
    base::writeFile(folder / "mp_village.map",
                    base::asBytes(mapText(lawn + skyAround(mins, maxs), entities)));
    return folder / "mp_village.map";
}

}  // namespace oiw::test
