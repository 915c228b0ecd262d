#include "pack/models/conventions.h"

#include <algorithm>
#include <map>

#include "pack/models/fields.h"

namespace oiw::pack {
namespace {

class Convention {
public:
    Convention(const Statement& source, std::span<const assets::Model> models) {
        source.expectArguments(1);
        const auto model = std::ranges::find(models, source.word(0), &assets::Model::name);
        if (model == models.end()) source.fail(fmt::format("there is no model '{}'", source.word(0)));
        written_ = model->bones;
        for (const Statement& line : source.children) read(line);
    }

    bool isKnownBy(const std::string& bone) const { return std::ranges::count(signs_, bone) > 0; }

    void apply(assets::Model& model) const {
        for (assets::Bone& bone : model.bones) {
            bone.bindRotation = anim::multiply(bone.bindRotation, axesOf(bone.name));
            if (bone.parent < 0) continue;
            const Quat intoParent = anim::inverse(axesOf(model.bones[bone.parent].name));
            bone.rotation = anim::multiply(intoParent, anim::multiply(bone.rotation, axesOf(bone.name)));
            bone.translation = storedOffset(bone.name, anim::rotate(intoParent, bone.translation));
        }
    }

    void apply(assets::BoneTrack& track) const {
        const auto bone = std::ranges::find(written_, track.bone, &assets::Bone::name);
        if (bone == written_.end() || bone->parent < 0) return;
        const Quat intoParent = anim::inverse(axesOf(written_[bone->parent].name));
        for (Quat& key : track.rotation.values)
            key = anim::multiply(intoParent, anim::multiply(key, axesOf(track.bone)));

        const Vec3 offset = anim::rotate(intoParent, bone->translation);
        const Vec3 unstored = offset - storedOffset(track.bone, offset);
        if (track.translation.values.empty() && unstored != Vec3{0}) track.translation = {{0}, {Vec3{0}}};
        for (Vec3& key : track.translation.values) key = anim::rotate(intoParent, key) + unstored;
    }

private:
    void read(const Statement& line) {
        Fields fields{line};
        if (line.keyword == "known_by") {
            signs_ = bonesNamed(fields);
        } else if (line.keyword == "no_offsets") {
            fields.finish();
            for (const assets::Bone& bone : written_) offsets_[bone.name] = Vec3{0};
        } else if (line.keyword == "offset") {
            const Vec3 offset = leadingVector(fields);
            for (const std::string& bone : bonesNamed(fields)) offsets_[bone] = offset;
        } else if (line.keyword == "axes") {
            const Quat axes = rotationOfTurn(leadingVector(fields));
            for (std::string bone : bonesNamed(fields)) {
                axes_[bone] = axes;
                // A right bone's axes are the mirror images of the left one's, each reversed.
                if (const size_t side = bone.rfind("_le"); side != std::string::npos)
                    axes_[bone.replace(side, 3, "_ri")] = anim::multiply({0, 1, 0, 0}, axes);
            }
        } else {
            line.fail(fmt::format("a convention cannot hold '{}'", line.keyword));
        }
    }

    static Vec3 leadingVector(Fields& fields) {
        const std::vector<float> numbers = fields.leadingNumbers(3, 3);
        return {numbers[0], numbers[1], numbers[2]};
    }

    std::vector<std::string> bonesNamed(Fields& fields) const {
        std::vector<std::string> names = fields.remaining();
        for (const std::string& name : names) {
            if (std::ranges::count(written_, name, &assets::Bone::name) == 0)
                fields.statement().fail(fmt::format("there is no bone '{}'", name));
        }
        return names;
    }

    Quat axesOf(const std::string& bone) const {
        const auto found = axes_.find(bone);
        return found == axes_.end() ? Quat{} : found->second;
    }

    Vec3 storedOffset(const std::string& bone, Vec3 offset) const {
        const auto found = offsets_.find(bone);
        return found == offsets_.end() ? offset : found->second;
    }

    std::vector<assets::Bone> written_;  // the skeleton, as the sources have it
    std::vector<std::string> signs_;
    std::map<std::string, Quat> axes_;
    std::map<std::string, Vec3> offsets_;
};

}  // namespace

void applyConventions(std::span<const Statement> sources, std::span<assets::Model> models,
                      std::span<assets::Animation> animations) {
    for (const Statement& source : sources) {
        if (source.keyword != "convention")
            source.fail(fmt::format("expected 'convention', not '{}'", source.keyword));
        const Convention convention{source, models};
        const auto isSign = [&](const std::string& bone) { return convention.isKnownBy(bone); };
        for (assets::Model& model : models) {
            if (std::ranges::any_of(model.bones, isSign, &assets::Bone::name)) convention.apply(model);
        }
        for (assets::Animation& animation : animations) {
            if (std::ranges::none_of(animation.tracks, isSign, &assets::BoneTrack::bone)) continue;
            for (assets::BoneTrack& track : animation.tracks) convention.apply(track);
        }
    }
}

}  // namespace oiw::pack
