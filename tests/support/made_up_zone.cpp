#include "support/made_up_zone.h"

#include <algorithm>

#include "assets/vertex.h"
#include "base/text.h"
#include "formats/zlib_stream.h"

namespace oiw::test {

namespace fz = formats::zone;

namespace {

// Its faces are clockwise from outside, and an image spans 16 inches.
void setBoxSurface(const fz::Draft& surface, const Bounds& box, size_t bone) {
    constexpr size_t bytesOfBone = 64;
    std::vector<assets::ModelVertex> vertices;
    std::vector<uint16_t> indices;
    for (int face = 0; face < 6; ++face) {
        const int axis = face % 3;
        const int across = (axis + (face < 3 ? 2 : 1)) % 3;
        const int along = 3 - axis - across;
        Vec3 normal{0};
        normal[axis] = face < 3 ? 1 : -1;
        Vec3 tangent{0};
        tangent[across] = 1;
        for (const int corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(static_cast<uint16_t>(face * 4 + corner));
        for (int corner = 0; corner < 4; ++corner) {
            Vec3 at = face < 3 ? box.maxs : box.mins;
            at[across] = (corner == 1 || corner == 2 ? box.maxs : box.mins)[across];
            at[along] = (corner >= 2 ? box.maxs : box.mins)[along];
            vertices.push_back({at,
                                1,
                                {255, 255, 255, 255},
                                assets::packUv(Vec2{at[across], at[along]} / 16.0F),
                                assets::packVector(normal),
                                assets::packVector(tangent)});
        }
    }
    setCounted(surface, "vertices", "vertexCount", vertices);
    surface.set("triangleCount", indices.size() / 3);
    surface.setArray("indices", indices);
    const fz::Draft run = addCounted(surface, "rigidRuns", "rigidRunCount", 1);
    run.set("boneOffset", bone * bytesOfBone);
    run.set("vertexCount", vertices.size());
    run.set("triangleCount", indices.size() / 3);
}

}  // namespace

bool hasField(const fz::Draft& draft, std::string_view field) {
    return draft.type().fieldsByName.contains(field);
}

void setBox(const fz::Draft& draft, const Bounds& bounds) {
    if (hasField(draft, "mins")) {
        draft.set("mins", bounds.mins);
        draft.set("maxs", bounds.maxs);
        return;
    }
    const fz::Draft box = hasField(draft, "box") ? draft.child("box") : draft;
    box.set("centre", bounds.centre());
    box.set("halfSize", bounds.size() / 2.0F);
}

fz::Draft addCounted(const fz::Draft& draft, std::string_view field, std::string_view countField,
                     size_t count) {
    draft.set(countField, count);
    return draft.allocate(field, count);
}

void addScript(MadeUpZone& zone, const std::string& name, const std::string& text) {
    std::vector<uint8_t> bytes{text.begin(), text.end()};
    if (zone.isBlackOps() && (name.ends_with(".gsc") || name.ends_with(".csc"))) {
        bytes.push_back(0);
        const std::vector<uint8_t> packed = formats::deflateStream(bytes);
        const std::array sizes{static_cast<uint32_t>(bytes.size()), static_cast<uint32_t>(packed.size())};
        bytes.assign(sizeof sizes, 0);
        std::memcpy(bytes.data(), sizes.data(), sizeof sizes);
        bytes.insert(bytes.end(), packed.begin(), packed.end());
    }
    const fz::Draft file = zone.addAsset("RawFile", name);
    file.set("size", bytes.size());
    bytes.push_back(0);
    file.setArray("bytes", bytes);
}

std::vector<uint8_t> MadeUpZone::file() {
    return fz::deflateZone(writeStream(zone_.finish()), {game_});
}

void MadeUpZone::addMaterial(const std::string& name, const std::string& colourDetail) {
    const std::string image = name.substr(name.rfind('/') + 1);
    zone_.addAsset("Image", image);
    const fz::Draft material = zone_.addAsset("Material", name);
    material.set("atlasRows", 1);
    material.set("atlasColumns", 1);
    addCounted(material, "states", "stateCount", 1).set("bits", std::array<uint32_t, 2>{0x8800, 0xD});
    const fz::Draft texture = addCounted(material, "textures", "textureCount", colourDetail.empty() ? 1 : 2);
    texture.set("nameHash", isBlackOps() ? 1 : 0xA0AB1041);
    texture.set("semantic", 2);
    texture.setText("image", image);
    if (colourDetail.empty()) return;
    material.setText("techniqueSet", "mc_l_sm_r0c0_wpn_clrdtl");
    texture[1].set("nameHash", 0xBDBA9390);
    texture[1].setText("image", colourDetail);
    const fz::Draft scale = addCounted(material, "constants", "constantCount", 1);
    scale.set("nameHash", 0x18872054);
    scale.set("value", Vec4{2, 2, 0, 0});
}

void MadeUpZone::addModel(const std::string& name, bool isHollow) {
    const fz::Draft model = zone_.addAsset("Model", name);
    model.set("rootCount", 1);
    addCounted(model, "boneNames", "boneCount", 1).setText("tag_origin");
    model.allocate("bindPose").set("rotation", Quat{});
    setBox(model, {Vec3{0}, Vec3{32}});
    model.set("lodCount", 1);
    const fz::Draft level = model.child("lods");
    if (isHollow) {
        level.allocate("mesh").setText("name", "," + name);
        return;
    }
    const fz::Draft mesh = isModernWarfare2() ? level.allocate("mesh") : model;
    if (isModernWarfare2()) mesh.setText("name", name);
    level.set("surfaceCount", 1);
    addCounted(model, "materials", "surfaceCount", 1).setText("material", "planks");
    const fz::Draft surface = addCounted(mesh, "surfaces", "surfaceCount", 1);
    std::vector<assets::ModelVertex> vertices;
    for (const Vec3 corner : {Vec3{0}, Vec3{0, 0, 32}, Vec3{0, 32, 0}})
        vertices.push_back(
            {.position = corner, .colour = {255, 255, 255, 255}, .normal = assets::packVector({1, 0, 0})});
    setCounted(surface, "vertices", "vertexCount", vertices);
    surface.set("triangleCount", 1);
    surface.setArray("indices", std::vector<uint16_t>{0, 1, 2});
    const fz::Draft run = addCounted(surface, "rigidRuns", "rigidRunCount", 1);
    run.set("vertexCount", 3);
    run.set("triangleCount", 1);
    const fz::Draft hit = addCounted(model, "collisionSurfaces", "collisionSurfaceCount", 1);
    setBox(hit, {Vec3{0}, Vec3{32}});
    addCounted(hit, "triangles", "triangleCount", 1).set("plane", Vec4{1, 0, 0, 0});
}

void MadeUpZone::addBoxes(const std::string& name, const std::vector<BoxedBone>& bones) {
    const fz::Draft model = zone_.addAsset("Model", name);
    model.set("rootCount", 1);
    const fz::Draft names = addCounted(model, "boneNames", "boneCount", bones.size());
    const fz::Draft poses = model.allocate("bindPose", bones.size());
    // A zone has room for four figures a bone, and uses three.
    std::vector<float> translations((bones.size() - 1) * (isModernWarfare2() ? 3 : 4));
    std::vector<int16_t> rotations;
    std::vector<uint8_t> parentSteps;
    Bounds whole{Vec3{0}, Vec3{0}};
    std::vector<size_t> boxed;
    for (size_t index = 0; index < bones.size(); ++index) {
        const BoxedBone& bone = bones[index];
        names[index].setText(bone.name);
        poses[index].set("rotation", Quat{});
        poses[index].set("translation", bone.origin);
        if (!bone.material.empty()) {
            boxed.push_back(index);
            whole = {glm::min(whole.mins, bone.box.mins), glm::max(whole.maxs, bone.box.maxs)};
        }
        if (index == 0) continue;
        for (int axis = 0; axis < 3; ++axis) translations[(index - 1) * 3 + axis] = bone.origin[axis];
        rotations.insert(rotations.end(), {0, 0, 0, INT16_MAX});
        parentSteps.push_back(static_cast<uint8_t>(index));
    }
    model.setArray("parentSteps", parentSteps);
    model.setArray("rotations", rotations);
    model.setArray("translations", translations);
    setBox(model, whole);
    model.set("radius", glm::length(glm::max(-whole.mins, whole.maxs)));

    model.set("lodCount", 1);
    const fz::Draft level = model.child("lods");
    const fz::Draft mesh = isModernWarfare2() ? level.allocate("mesh") : model;
    if (isModernWarfare2()) mesh.setText("name", name);
    level.set("surfaceCount", boxed.size());
    const fz::Draft materials = addCounted(model, "materials", "surfaceCount", boxed.size());
    const fz::Draft surfaces = addCounted(mesh, "surfaces", "surfaceCount", boxed.size());
    for (size_t index = 0; index < boxed.size(); ++index) {
        materials[index].setText("material", bones[boxed[index]].material);
        setBoxSurface(surfaces[index], bones[boxed[index]].box, boxed[index]);
    }
}

void MadeUpZone::addTable(const std::string& name, const std::vector<std::string>& linesWithCommas) {
    size_t width = 0;
    for (const std::string& line : linesWithCommas) width = std::max(width, base::split(line, ',').size());
    const fz::Draft table = zone_.addAsset("StringTable", name);
    table.set("columnCount", width);
    table.set("rowCount", linesWithCommas.size());
    const fz::Draft cells = table.allocate("cells", width * linesWithCommas.size());
    const bool isHashed = isBlackOps() || isModernWarfare2();
    for (size_t row = 0; row < linesWithCommas.size(); ++row) {
        size_t place = row * width;
        for (const std::string_view text : base::split(linesWithCommas[row], ',')) {
            const fz::Draft cell = cells[place++];
            isHashed ? cell.setText("text", text) : cell.setText(text);
        }
    }
}

void MadeUpZone::addString(const std::string& key, std::string_view text) {
    zone_.addAsset("Localized", key).setText("value", text);
}

}  // namespace oiw::test
