#include "anim/rig.h"

#include "base/text.h"

namespace oiw::anim {

size_t Rig::attach(const assets::Model& model, std::string_view tag) {
    const std::optional<size_t> tagBone = tag.empty() ? std::nullopt : findBone(tag);
    const int parentOfRoots = tagBone ? static_cast<int>(*tagBone) : -1;
    const size_t sharableBones = tag.empty() ? bones_.size() : 0;

    std::vector<Binding> bindings;
    for (const assets::Bone& bone : model.bones) {
        const Placement bind{normalized(asVector(bone.bindRotation)), bone.bindTranslation};
        size_t index = findBone(bone.name).value_or(bones_.size());
        if (index >= sharableBones) {
            OIW_ASSERT(bone.parent < static_cast<int>(bindings.size()));
            index = bones_.size();
            bones_.push_back({bone.name,
                              bone.parent < 0 ? parentOfRoots : static_cast<int>(bindings[bone.parent].bone),
                              {normalized(asVector(bone.rotation)), bone.translation}});
        }
        bindings.push_back({index, bind.inverse().transform()});
    }
    models_.push_back(std::move(bindings));
    return models_.size() - 1;
}

void Rig::hide(std::string_view boneName) {
    const std::optional<size_t> bone = findBone(boneName);
    for (std::vector<Binding>& bindings : models_) {
        for (Binding& binding : bindings) {
            if (binding.bone == bone) binding.modelToBone = {{Vec3{0}, Vec3{0}, Vec3{0}}};
        }
    }
}

std::optional<size_t> Rig::findBone(std::string_view name) const {
    for (size_t index = 0; index < bones_.size(); ++index) {
        if (base::equalsIgnoringCase(bones_[index].name, name)) return index;
    }
    return std::nullopt;
}

std::vector<size_t> findAimBones(const Rig& rig) {
    std::vector<size_t> bones;
    for (const std::string_view name : {"back_low", "back_mid", "back_up"}) {
        if (const auto bone = rig.findBone(name)) bones.push_back(*bone);
    }
    if (!bones.empty()) return bones;
    // A body that was made for a campaign may lack those.
    for (const std::string_view name : {"j_spinelower", "j_spineupper", "j_spine4"}) {
        if (const auto bone = rig.findBone(name)) bones.push_back(*bone);
    }
    return bones;
}

}  // namespace oiw::anim
