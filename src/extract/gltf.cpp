#include "extract/gltf.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <nlohmann/json.hpp>

#include "anim/placement.h"
#include "base/byte_reader.h"
#include "base/text.h"

namespace oiw::extract {
namespace {

using Json = nlohmann::json;

// OpenGL's numbers.
enum class Component { Byte = 5121, Short = 5123, Float = 5126 };
enum class BufferUse { Other = 0, Vertices = 34962, Indices = 34963 };

// The scene's nodes: one that turns inches with z up into metres with y up, below it one for root motion, and
// then the bones.
constexpr size_t motionNode = 1;
constexpr size_t firstBoneNode = 2;

Json numbersOf(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

Quat unitQuat(Quat rotation) {
    return anim::normalized(anim::asVector(rotation));
}

anim::Placement bindPlacement(const assets::Bone& bone) {
    return {unitQuat(bone.bindRotation), bone.bindTranslation};
}

std::string escapedUri(std::string_view path) {
    std::string uri;
    for (const char letter : path) {
        const bool isPlain = (base::toLower(letter) >= 'a' && base::toLower(letter) <= 'z') ||
                             (letter >= '-' && letter <= '9') || letter == '_';
        uri += isPlain ? std::string{letter} : fmt::format("%{:02X}", static_cast<uint8_t>(letter));
    }
    return uri;
}

std::vector<assets::VertexWeights> weightsOf(const assets::ModelSurface& surface) {
    std::vector<assets::VertexWeights> weights = surface.weights;
    for (const assets::RigidRun& run : surface.rigidRuns)
        weights.insert(weights.end(), run.vertexCount, {.bones = {static_cast<uint8_t>(run.bone)}});
    return weights;
}

class GlbWriter {
public:
    GlbWriter(const assets::Model& model, const MaterialImages& images) : model_{model}, images_{images} {
        constexpr float metresPerInch = 0.0254F;
        constexpr float halfRoot = std::numbers::sqrt2_v<float> / 2;
        json_["asset"] = {{"version", "2.0"}, {"generator", "OpenIW3"}};
        json_["scene"] = 0;
        json_["scenes"][0]["nodes"].push_back(0);
        json_["nodes"][0] = {{"name", model.name},
                             {"rotation", {-halfRoot, 0, 0, halfRoot}},
                             {"scale", numbersOf(Vec3{metresPerInch})}};
        json_["nodes"][0]["children"].push_back(motionNode);
        json_["nodes"][motionNode]["name"] = "root motion";
        addBones();
        addMesh();
    }

    void addAnimation(const assets::Animation& animation) {
        Json out{{"name", animation.name}};
        const float frameSeconds = animation.framesPerSecond > 0 ? 1 / animation.framesPerSecond : 1;
        const auto addTrack = [&](size_t node, assets::Keys<Quat> rotation, assets::Keys<Vec3> translation,
                                  Vec3 rest) {
            if (rotation.values.empty()) rotation = {{0}, {Quat{}}};
            if (translation.values.empty()) translation = {{0}, {Vec3{0}}};
            for (Quat& value : rotation.values) value = unitQuat(value);
            for (Vec3& value : translation.values) value += rest;
            addChannel(out, node, "rotation", addTimes(rotation.frames, frameSeconds),
                       addArray(rotation.values, "VEC4"));
            addChannel(out, node, "translation", addTimes(translation.frames, frameSeconds),
                       addArray(translation.values, "VEC3"));
        };
        addTrack(motionNode, animation.rootRotation, animation.rootTranslation, Vec3{0});
        for (size_t bone = 0; bone < model_.bones.size(); ++bone) {
            const auto track =
                std::find_if(animation.tracks.begin(), animation.tracks.end(), [&](const auto& each) {
                    return base::equalsIgnoringCase(each.bone, model_.bones[bone].name);
                });
            if (track != animation.tracks.end())
                addTrack(firstBoneNode + bone, track->rotation, track->translation,
                         model_.bones[bone].translation);
        }
        out["extras"]["loops"] = animation.loops;
        for (const auto& [name, time] : animation.notes)
            out["extras"]["notes"].push_back({{"name", name}, {"time", time * animation.seconds()}});
        json_["animations"].push_back(std::move(out));
    }

    std::vector<uint8_t> finish() {
        if (!buffer_.empty()) json_["buffers"][0]["byteLength"] = buffer_.size();
        std::string text = json_.dump(-1, ' ', false, Json::error_handler_t::replace);
        text.resize((text.size() + 3) / 4 * 4, ' ');

        std::vector<uint8_t> file;
        const auto addChunk = [&](std::string_view type, base::ByteSpan bytes) {
            base::appendValue(file, static_cast<uint32_t>(bytes.size()));
            base::appendBytes(file, base::asBytes(type));
            base::appendBytes(file, bytes);
        };
        base::appendBytes(file, base::asBytes("glTF"));
        base::appendValue(file, uint32_t{2});
        base::appendValue(
            file, static_cast<uint32_t>(20 + text.size() + (buffer_.empty() ? 0 : 8 + buffer_.size())));
        addChunk("JSON", base::asBytes(text));
        if (!buffer_.empty()) addChunk({"BIN\0", 4}, buffer_);
        return file;
    }

private:
    // Returns the accessor's number.
    size_t addBytes(base::ByteSpan bytes, size_t count, const char* type, Component component,
                    BufferUse use) {
        Json view{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}};
        if (use != BufferUse::Other) view["target"] = use;
        base::appendBytes(buffer_, bytes);
        buffer_.resize((buffer_.size() + 3) / 4 * 4);
        const size_t number = json_["accessors"].size();
        json_["bufferViews"].push_back(std::move(view));
        json_["accessors"].push_back(
            {{"bufferView", number}, {"componentType", component}, {"count", count}, {"type", type}});
        return number;
    }

    template <typename T>
    size_t addArray(const std::vector<T>& values, const char* type, Component component = Component::Float,
                    BufferUse use = BufferUse::Other) {
        return addBytes({reinterpret_cast<const uint8_t*>(values.data()), values.size() * sizeof(T)},
                        values.size(), type, component, use);
    }

    size_t addTimes(const std::vector<uint16_t>& frames, float frameSeconds) {
        std::vector<float> times;
        times.reserve(frames.size());
        for (const uint16_t frame : frames) times.push_back(static_cast<float>(frame) * frameSeconds);
        const auto [known, isNew] = timeAccessors_.try_emplace(times);
        if (isNew) {
            known->second = addArray(times, "SCALAR");
            json_["accessors"].back()["min"].push_back(times.front());
            json_["accessors"].back()["max"].push_back(times.back());
        }
        return known->second;
    }

    static void addChannel(Json& animation, size_t node, const char* path, size_t times, size_t values) {
        animation["channels"].push_back(
            {{"sampler", animation["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
        animation["samplers"].push_back({{"input", times}, {"output", values}});
    }

    void addBones() {
        for (const assets::Bone& bone : model_.bones) {
            const anim::Placement local =
                bone.parent < 0 ? bindPlacement(bone)
                                : bindPlacement(model_.bones[bone.parent]).inverse() * bindPlacement(bone);
            const Quat turn = unitQuat(local.rotation);
            const size_t node = json_["nodes"].size();
            json_["nodes"][bone.parent < 0 ? motionNode : firstBoneNode + bone.parent]["children"].push_back(
                node);
            json_["nodes"].push_back({{"name", bone.name},
                                      {"rotation", {turn.x, turn.y, turn.z, turn.w}},
                                      {"translation", numbersOf(local.origin)}});
        }
    }

    // A valid surface that has vertices has bones for them.
    void addMesh() {
        if (model_.lods.empty()) return;
        for (const assets::ModelSurface& surface : model_.lods.front().surfaces) {
            if (!surface.indices.empty()) addSurface(surface);
        }
        if (!json_.contains("meshes")) return;

        std::vector<std::array<Vec4, 4>> inverseBindMatrices;
        for (const assets::Bone& bone : model_.bones) {
            const auto [axes, origin] = bindPlacement(bone).inverse().transform();
            json_["skins"][0]["joints"].push_back(firstBoneNode + inverseBindMatrices.size());
            inverseBindMatrices.push_back(
                {Vec4{axes.forward, 0}, Vec4{axes.left, 0}, Vec4{axes.up, 0}, Vec4{origin, 1}});
        }
        const size_t matrices = addArray(inverseBindMatrices, "MAT4");
        json_["skins"][0]["inverseBindMatrices"] = matrices;
        json_["scenes"][0]["nodes"].push_back(json_["nodes"].size());
        json_["nodes"].push_back({{"name", "mesh"}, {"mesh", 0}, {"skin", 0}});
    }

    void addSurface(const assets::ModelSurface& surface) {
        std::vector<Vec3> positions;
        std::vector<Vec3> normals;
        std::vector<Vec2> uvs;
        Bounds bounds;
        for (const assets::ModelVertex vertex : surface.vertices) {
            const Vec3 normal = normalizeOrZero(assets::unpackVector(vertex.normal));
            const Vec2 uv = assets::unpackUv(vertex.uv);
            positions.push_back(isFinite(vertex.position) ? vertex.position : Vec3{0});
            normals.push_back(normal == Vec3{0} ? Vec3{0, 0, 1} : normal);
            uvs.push_back(isFinite({uv, 0}) ? uv : Vec2{0});
            bounds.add(positions.back());
        }
        std::vector<std::array<uint8_t, 4>> joints;
        std::vector<std::array<uint16_t, 4>> shares;
        for (const auto& [bones, weights] : weightsOf(surface)) {
            joints.push_back(bones);
            shares.push_back(weights);
        }
        // glTF's front faces run anticlockwise.
        std::vector<uint16_t> indices(surface.indices.size());
        for (size_t index = 0; index < indices.size(); ++index)
            indices[index] = surface.indices[index / 3 * 3 + 2 - index % 3];

        Json attributes;
        attributes["POSITION"] = addArray(positions, "VEC3", Component::Float, BufferUse::Vertices);
        json_["accessors"].back()["min"] = numbersOf(bounds.mins);
        json_["accessors"].back()["max"] = numbersOf(bounds.maxs);
        attributes["NORMAL"] = addArray(normals, "VEC3", Component::Float, BufferUse::Vertices);
        attributes["TEXCOORD_0"] = addArray(uvs, "VEC2", Component::Float, BufferUse::Vertices);
        attributes["JOINTS_0"] = addArray(joints, "VEC4", Component::Byte, BufferUse::Vertices);
        attributes["WEIGHTS_0"] = addArray(shares, "VEC4", Component::Short, BufferUse::Vertices);
        json_["accessors"].back()["normalized"] = true;
        Json primitive{{"attributes", attributes},
                       {"indices", addArray(indices, "SCALAR", Component::Short, BufferUse::Indices)},
                       {"material", addMaterial(surface.material)}};
        json_["meshes"][0]["primitives"].push_back(std::move(primitive));
    }

    size_t addMaterial(const std::string& name) {
        const auto [known, isNew] = materials_.try_emplace(name, materials_.size());
        if (!isNew) return known->second;
        Json material{{"name", name}};
        Json& look = material["pbrMetallicRoughness"];
        look["metallicFactor"] = 0;
        if (const auto image = images_.find(name); image != images_.end()) {
            const size_t number = json_["images"].size();
            json_["images"][number]["uri"] = escapedUri(image->second);
            json_["textures"][number]["source"] = number;
            look["baseColorTexture"]["index"] = number;
        }
        json_["materials"].push_back(std::move(material));
        return known->second;
    }

    const assets::Model& model_;
    const MaterialImages& images_;
    Json json_;
    std::vector<uint8_t> buffer_;
    std::map<std::string, size_t> materials_;
    std::map<std::vector<float>, size_t> timeAccessors_;
};

}  // namespace

std::vector<uint8_t> writeGlb(const assets::Model& model,
                              std::span<const assets::Animation* const> animations,
                              const MaterialImages& images) {
    GlbWriter writer{model, images};
    for (const assets::Animation* animation : animations) writer.addAnimation(*animation);
    return writer.finish();
}

}  // namespace oiw::extract
