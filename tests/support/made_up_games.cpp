#include "support/made_up_games.h"

#include "assets/gfx_world.h"
#include "formats/iwd.h"
#include "formats/iwi.h"
#include "formats/zone/games.h"
#include "support/made_up_guns.h"

namespace oiw::test {
namespace {

namespace fz = formats::zone;

constexpr std::string_view yardName = "maps/mp/mp_yard.d3dbsp";
constexpr std::array<Vec3, 4> yardCorners{{{-512, -512, 0}, {-512, 512, 0}, {512, 512, 0}, {512, -512, 0}}};
constexpr std::array<uint16_t, 6> yardIndices{0, 1, 2, 0, 2, 3};

class YardZone : public MadeUpZone {
public:
    using MadeUpZone::MadeUpZone;

    void addYard(const MapSpoiler& spoil) {
        addMaterial("compass_map_mp_yard");
        if (isModernWarfare2()) addModel("crate", true);
        for (const fz::Draft& part : {addLights(), addWorld(), addEntities(), addClipMap()}) {
            if (spoil) spoil(part);
        }
    }

private:
    void addInlineImage(const std::string& name, uint32_t format, int height,
                        const std::vector<uint8_t>& bytes) {
        const fz::Draft image = addAsset("Image", name);
        const fz::Draft texture = image.allocate("texture");
        texture.set("levelCount", 1);
        texture.set("format", format);
        setCounted(texture, "pixels", "size", bytes);
        image.set("shape", 3);
        for (const fz::Draft& header : {image, texture}) {
            if (!hasField(header, "width")) continue;
            header.set("width", 1);
            header.set("height", height);
        }
    }

    void addLightmapImages() {
        if (!isBlackOps()) {
            addInlineImage("*lightmap0_primary", 50, 1, {255});
            addInlineImage("*lightmap0_secondary", 21, 2, {60, 70, 80, 130, 0, 0, 0, 130});
            return;
        }
        addInlineImage("*lightmap0_primary", 0x31545844, 1, {0xE0, 7, 0, 0, 0, 0, 0, 0});  // pure green
        // Both halves have 8/31 of red and of blue, and a slope of 32/63. The brightnesses are 1 and 3.
        addInlineImage("*lightmap0_secondary", 23, 2, {0x08, 0x44, 0x08, 0x44});
        addInlineImage("*lightmap0_secondaryb", 34, 1, {0x08, 0x08, 0x18, 0x18});
    }

    fz::Draft addLights() {
        const fz::Draft common = addAsset("CommonWorld", yardName);
        const fz::Draft sun = addCounted(common, "lights", "lightCount", 2)[1];
        sun.set("type", 1);
        sun.set("colour", Vec3{0.5F});
        sun.set("direction", Vec3{0, 0, 1});
        return common;
    }

    void setSun(const fz::Draft& world) const {
        if (isModernWarfare2()) return;
        const fz::Draft settings = world.child("sunSettings");
        settings.set("angles", Vec3{-90, 0, 0});
        if (!isBlackOps()) {
            settings.set("sunLight", 0.5F);
            settings.set("sunColour", Vec3{1});
            return;
        }
        settings.set("exposure", 0.5F);
        const fz::Draft sun = world.allocate("sun");
        sun.set("direction", Vec3{0, 0, 1});
        sun.set("diffuse", Vec4{12});
        // A brightness of 4, with 16/63 of red and of blue.
        assets::LightGridColours colours;
        colours.fill({0x10, 0xB4, 0x5A});
        setCounted(world.child("lightGrid"), "colours", "colourCount", std::vector{colours});
    }

    // Black Ops has the floor a second time, as a coarser level of detail.
    void setSurfaces(const fz::Draft& world, const Bounds& box) const {
        const size_t count = isBlackOps() ? 2 : 1;
        const fz::Draft surfaces = addCounted(world, "surfaces", "surfaceCount", count);
        for (size_t index = 0; index < count; ++index) {
            surfaces[index].set("triangleCount", 2);
            surfaces[index].set("primaryLight", 1);
            surfaces[index].setText("material", "ground");
            setBox(isModernWarfare2() ? world.allocate("surfaceBoxes") : surfaces[index], box);
        }
        const fz::Draft models =
            addCounted(world, "brushModels", "brushModelCount", isModernWarfare2() ? 1 : 2);
        setBox(models, box);
        models.set("surfaceCount", count);
        if (!isBlackOps()) return;
        setCounted<uint16_t>(world, "sortedSurfaces", "staticSurfaceCount", {1, 0});
        setCounted<uint32_t>(world, "lodSurfaces", "lodSurfaceCount", {1, 0});
        addCounted(world, "lodChains", "lodChainCount", 1).set("lodCount", 2);
        const fz::Draft levels = addCounted(world, "lods", "lodCount", 2);
        for (size_t index = 0; index < 2; ++index) {
            levels[index].set("firstSurface", index);
            levels[index].set("surfaceCount", 1);
        }
    }

    fz::Draft addWorld() {
        addLightmapImages();
        const fz::Draft world = addAsset("World", yardName);
        const Bounds box{yardCorners[0], {512, 512, 256}};
        setBox(world, box);
        std::vector<assets::WorldVertex> vertices;
        vertices.reserve(yardCorners.size());
        for (const Vec3 corner : yardCorners) {
            vertices.push_back({.position = corner,
                                .colour = {255, 255, 255, 255},
                                .uv = Vec2{corner} / 128.0F,
                                .lightmapUv = Vec2{0.5F},
                                .normal = assets::packVector({0, 0, 1}),
                                .tangent = assets::packVector({1, 0, 0})});
        }
        setCounted(world, "vertices", "vertexCount", vertices);
        setCounted<uint16_t>(world, "indices", "indexCount", {yardIndices.begin(), yardIndices.end()});
        setSurfaces(world, box);
        setSun(world);
        const fz::Draft lightmap = addCounted(world, "lightmaps", "lightmapCount", 1);
        lightmap.setText("primary", "*lightmap0_primary");
        lightmap.setText("secondary", "*lightmap0_secondary");
        if (isBlackOps()) lightmap.setText("third", "*lightmap0_secondaryb");

        const fz::Draft crate = addCounted(world, "staticModels", "staticModelCount", 1);
        crate.setText("model", "crate");
        crate.set("axes", Axes{});
        crate.set("scale", 1.0F);
        isModernWarfare2() ? crate.set("cullDistance", 3000) : crate.set("cullDistance", 3000.0F);
        setBox(world.allocate("staticModelBounds"), {Vec3{0}, Vec3{32}});
        return world;
    }

    fz::Draft addEntities() {
        const std::string text = fmt::format(R"({{ "classname" "worldspawn" }}
            {{ "classname" "trigger_use_touch" "targetname" "bombzone" "origin" "256 0 0" "model" "{}" }}
            {{ "classname" "script_model" "origin" "0 128 0" "model" "crate" }}
            {{ "classname" "trigger_radius" "targetname" "bombzone" "origin" "0 256 0" "radius" "80" }}
            {{ "classname" "script_origin" "targetname" "sd_bomb" "origin" "-200 0 8" }}
            {{ "classname" "mp_tdm_spawn" "origin" "-256 0 8" }}
            {{ "classname" "mp_tdm_spawn" "origin" "256 256 8" "angles" "0 200 0" }})",
                                             isModernWarfare2() ? "?0" : "*1");
        const fz::Draft entities = addAsset("MapEntities", yardName);
        setCounted<char>(entities, "text", "size", {text.c_str(), text.c_str() + text.size() + 1});
        if (!isModernWarfare2()) return entities;
        const fz::Draft triggers = entities.child("triggers");
        addCounted(triggers, "models", "modelCount", 1).set("hullCount", 1);
        const fz::Draft hull = addCounted(triggers, "hulls", "hullCount", 1);
        setBox(hull, {Vec3{-64}, Vec3{64}});
        hull.set("contents", 0x40000000);
        hull.set("slabCount", 1);
        const fz::Draft slab = addCounted(triggers, "slabs", "slabCount", 1);
        slab.set("direction", Vec3{0.6F, 0.8F, 0});
        slab.set("middle", 10.0F);
        slab.set("halfSize", 50.0F);
        return entities;
    }

    // Four walls, and then the trigger or, in Modern Warfare 2, a pane of glass.
    void setBrushes(const fz::Draft& clip) const {
        const std::array<Bounds, 5> boxes{{{{512, -512, 0}, {528, 512, 128}},
                                           {{-528, -512, 0}, {-512, 512, 128}},
                                           {{-512, 512, 0}, {512, 528, 128}},
                                           {{-512, -528, 0}, {512, -512, 128}},
                                           {Vec3{-64}, Vec3{64}}}};
        const uint32_t mantledWood = 21 << 20 | (isBlackOps() ? 0x4000000 : 0x2000000);
        const fz::Draft materials = addCounted(clip, "materials", "materialCount", 2);
        materials.set("contents", 1);
        materials[1].set("surfaceFlags", mantledWood);
        const fz::Draft plane = addCounted(clip, "planes", "planeCount", 1);
        plane.set("normal", Vec3{0.6F, 0, 0.8F});
        plane.set("distance", 415.0F);
        const fz::Draft side = addCounted(clip, "sides", "sideCount", 1);
        side.pointAt("plane", plane);
        isBlackOps() ? side.set("surfaceFlags", mantledWood) : side.set("material", 1);

        const fz::Draft brushes = addCounted(clip, "brushes", "brushCount", boxes.size());
        brushes.set("sideCount", 1);
        brushes.pointAt("sides", side);
        isBlackOps() ? brushes.set("axialSurfaceFlags", mantledWood, 5) : brushes.set("axialMaterials", 1, 5);
        const fz::Draft outlines = isModernWarfare2() ? clip.allocate("brushBoxes", boxes.size()) : brushes;
        for (size_t index = 0; index < boxes.size(); ++index) {
            setBox(outlines[index], boxes[index]);
            if (!isModernWarfare2()) brushes[index].set("contents", index < 4 ? 1 : 0x40000000);
        }
        if (!isModernWarfare2()) return;
        clip.setArray("brushContents", std::vector<uint32_t>{1, 1, 1, 1, 0x10});
        brushes[4].set("pane", 1);
    }

    // Modern Warfare 2's lies in its second segment of vertices.
    void setTerrain(const fz::Draft& clip) const {
        std::vector<Vec3> vertices(isModernWarfare2() ? 1024 : 0, Vec3{0});
        vertices.insert(vertices.end(), yardCorners.begin(), yardCorners.end());
        setCounted(clip, "vertices", "vertexCount", vertices);
        clip.set("triangleCount", 2);
        clip.setArray("indices", std::vector<uint16_t>{yardIndices.begin(), yardIndices.end()});
        const fz::Draft partition = addCounted(clip, "partitions", "partitionCount", 1);
        partition.set("triangleCount", 2);
        if (isModernWarfare2()) partition.set("vertexSegment", 1);
        addCounted(clip, "treeNodes", "treeNodeCount", 1);
    }

    fz::Draft addClipMap() {
        const fz::Draft clip = addAsset("ClipMap", yardName);
        clip.setText("entities", yardName);
        setBrushes(clip);
        setTerrain(clip);
        addCounted(clip, "nodes", "nodeCount", 1).set("children", std::array<int16_t, 2>{-1, -1});
        const fz::Draft leaf = addCounted(clip, "leaves", "leafCount", 1);
        leaf.set("treeNodeCount", 1);
        leaf.set("brushNode", 1);
        clip.set("leafBrushCount", 5);
        const fz::Draft listed = clip.setArray("leafBrushes", std::vector<uint16_t>{0, 1, 2, 3, 4});
        const fz::Draft nodes = addCounted(clip, "brushNodes", "brushNodeCount", 3);
        nodes[1].set("brushCount", isModernWarfare2() ? 5 : 4);
        nodes[1].pointAt("brushes", listed);
        nodes[2].set("brushCount", 1);
        nodes[2].pointAt("brushes", listed[4]);
        const fz::Draft models = addCounted(clip, "models", "modelCount", isModernWarfare2() ? 1 : 2);
        setBox(models, {{-528, -528, 0}, {528, 528, 256}});
        if (!isModernWarfare2()) {
            setBox(models[1], {Vec3{-64}, Vec3{64}});
            models[1].child("leaf").set("brushNode", 2);
        }
        const fz::Draft dynamics = isModernWarfare2() ? clip : clip.child("dynamics");
        const fz::Draft loose = addCounted(dynamics, isModernWarfare2() ? "dynamicModels" : "models",
                                           isModernWarfare2() ? "dynamicCounts" : "counts", 2);
        loose.setText("model", "crate");
        loose.set("origin", Vec3{0, -128, 0});
        loose.set("rotation", Quat{});
        return clip;
    }
};

}  // namespace

std::vector<uint8_t> madeUpYard(const fz::Layout& layout, fz::Game game, const MapSpoiler& spoil,
                                const std::function<void(MadeUpZone&)>& furnish) {
    YardZone map{layout, game};
    if (furnish) furnish(map);
    map.addYard(spoil);
    return map.file();
}

void writeMadeUpGame(const base::Path& root, fz::Game game,
                     const std::function<void(MadeUpParts&)>& addMore) {
    const fz::Layout& layout = layoutOf(game);
    MadeUpParts parts{{layout, game}, {layout, game}, {layout, game}};
    parts.first.addMaterial("planks");
    parts.common.addMaterial("ground");
    parts.common.addMaterial("unused");
    parts.common.addModel("crate");
    parts.common.addAsset("Animation", "kick").set("frameRate", 30.0F);
    parts.common.addString("WEAPON_RELIC", "Relic");

    // Each image is a chequer, whose first pixel tells the game.
    const std::vector<uint8_t> greys{static_cast<uint8_t>(game), 200, 200, 120};
    const std::vector<uint8_t> image =
        formats::writeIwi({assets::PixelFormat::Luminance8, 2, 2, 1, {base::Bytes{greys}}});
    for (const char* name : {"ground", "planks", "unused", "compass_map_mp_yard", "loadscreen_mp_yard"})
        parts.files.push_back({fmt::format("images/{}.iwi", name), image});
    const auto addGun = [&](const std::string& name, std::string_view keys) {
        parts.files.push_back({"weapons/mp/" + name, {keys.begin(), keys.end()}});
    };
    addGun(
        "relic_mp",
        R"(WEAPONFILE\displayName\WEAPON_RELIC\gunModel\crate\clipSize\31\ammoName\relic\altWeapon\gl_mp\fireAnim\Kick\killIcon\ground\viewFlashEffect\flash)");
    addGun("gl_mp", R"(WEAPONFILE\inventoryType\altmode\altWeapon\relic_mp)");
    addGun("unused_mp", "WEAPONFILE");
    addMadeUpGuns(parts);
    if (addMore) addMore(parts);

    const bool isBlackOps = game == fz::Game::BlackOps;
    const base::Path zones = root / "zone" / (isBlackOps ? "Common" : "English");
    base::writeFile(zones / "code_post_gfx_mp.ff", parts.first.file());
    base::writeFile(zones / "common_mp.ff", parts.common.file());
    base::writeFile(
        root / "zone/English" / (isBlackOps ? "en_code_post_gfx_mp.ff" : "localized_code_post_gfx_mp.ff"),
        parts.localized.file());
    base::writeFile(zones / "mp_yard_load.ff", MadeUpZone{layout, game}.file());
    base::writeFile((game == fz::Game::ModernWarfare2 ? root / "zone/dlc" : zones) / "mp_yard.ff",
                    madeUpYard(layout, game));
    base::writeFile(root / "main/iw_00.iwd", formats::writeIwd(parts.files));
}

}  // namespace oiw::test
