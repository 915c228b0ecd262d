#include "pack/models/skeleton.h"

#include <algorithm>

namespace oiw::pack {

void Skeleton::add(const Statement& statement, std::string name, int parent, const anim::Placement& local) {
    if (bones_.size() == assets::maxBones)
        statement.fail(fmt::format("more than {} bones", assets::maxBones));
    if (std::ranges::find(bones_, name, &assets::Bone::name) != bones_.end()) {
        statement.fail(fmt::format("there is already a bone '{}'", name));
    }
    const anim::Placement bind = parent < 0 ? local : bindPose(static_cast<uint8_t>(parent)) * local;
    twins_.push_back(static_cast<uint8_t>(bones_.size()));
    bones_.push_back({std::move(name), parent, local.rotation, local.origin, bind.rotation, bind.origin});
}

void Skeleton::declare(const Statement& statement, bool mirror) {
    Fields fields{statement, 1};
    std::string name = statement.word(0);
    const std::optional<std::string> parentName = fields.name("parent");
    // A zone stores no pose for a root, and lists its roots first.
    if (!parentName && !bones_.empty()) statement.fail("only the first bone has no parent");
    const int parent = parentName ? find(*parentName, statement) : -1;
    const anim::Placement local = parentName ? fields.placement() : anim::Placement{};
    fields.finish();
    add(statement, name, parent, local);
    if (!mirror) return;

    const size_t side = name.rfind("_le");
    if (side == std::string::npos || parent < 0)
        statement.fail("a mirrored bone needs a parent, and '_le' in its name");
    const Quat rotation = local.rotation;
    add(statement, name.replace(side, 3, "_ri"), twins_[parent],
        {{-rotation.x, rotation.y, -rotation.z, rotation.w}, local.origin * Vec3{1, -1, 1}});
    std::swap(twins_[twins_.size() - 2], twins_.back());
}

void Skeleton::adopt(const std::vector<assets::Bone>& bones) {
    bones_ = bones;
    for (size_t bone = 0; bone < bones.size(); ++bone) twins_.push_back(static_cast<uint8_t>(bone));
}

void Skeleton::shift(const Statement& statement) {
    Fields fields{statement, 1};
    const std::vector<float> by = fields.leadingNumbers(3, 3);
    fields.finish();
    const uint8_t index = find(statement.word(0), statement);
    assets::Bone& bone = bones_[index];
    if (bone.parent < 0 || std::ranges::count(bones_, index, &assets::Bone::parent) != 0)
        statement.fail("only a bone with a parent and no children can be shifted");
    bone.translation += Vec3{by[0], by[1], by[2]};
    bone.bindTranslation = bindPose(static_cast<uint8_t>(bone.parent)).transform().apply(bone.translation);
}

uint8_t Skeleton::find(std::string_view name, const Statement& user) const {
    const auto found = std::ranges::find(bones_, name, &assets::Bone::name);
    if (found == bones_.end()) user.fail(fmt::format("there is no bone '{}'", name));
    return static_cast<uint8_t>(found - bones_.begin());
}

anim::Placement Skeleton::bindPose(uint8_t bone) const {
    return {bones_[bone].bindRotation, bones_[bone].bindTranslation};
}

Influences Skeleton::influences(Fields& fields, const Influences& usual) const {
    const auto main = fields.name("on");
    const Influences result = main ? Influences::of(find(*main, fields.statement())) : usual;
    const auto other = fields.namedNumber("with");
    if (!other) return result;
    if (other->second < 0 || other->second > 1) fields.statement().fail("a bone's share must be from 0 to 1");
    return result.mixedWith(Influences::of(find(other->first, fields.statement())), other->second);
}

}  // namespace oiw::pack
