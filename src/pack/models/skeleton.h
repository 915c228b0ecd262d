// The bones of a model while its source is being read.
#pragma once

#include <vector>

#include "assets/model.h"
#include "pack/models/fields.h"
#include "pack/models/mesh.h"

namespace oiw::pack {

class Skeleton {
public:
    // Starts from another model's bones.
    void adopt(const std::vector<assets::Bone>& bones);

    // Carries out a `shift` statement. The bone must have no children.
    void shift(const Statement& statement);

    // Adds the bone of a `bone` statement, and with `mirror` its twin across the xz plane.
    void declare(const Statement& statement, bool mirror);

    // Fails, at that statement, for an unknown name.
    uint8_t find(std::string_view name, const Statement& user) const;

    // The bone's twin: `j_hip_ri` for `j_hip_le`. A bone that has none is its own.
    uint8_t twin(uint8_t bone) const { return twins_[bone]; }

    anim::Placement bindPose(uint8_t bone) const;

    // From the fields `on BONE` and `with BONE SHARE`. Without `on`, `usual` has the rest.
    Influences influences(Fields& fields, const Influences& usual) const;

    const std::vector<assets::Bone>& bones() const { return bones_; }

private:
    void add(const Statement& statement, std::string name, int parent, const anim::Placement& local);

    std::vector<assets::Bone> bones_;
    std::vector<uint8_t> twins_;
};

}  // namespace oiw::pack
