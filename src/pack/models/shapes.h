// The shapes that a model is made of. Each reads its own fields and children, and is built about the
// origin. docs/models.md describes them.
#pragma once

#include "pack/models/fields.h"
#include "pack/models/mesh.h"
#include "pack/models/skeleton.h"

namespace oiw::pack {

struct ShapeContext {
    const Skeleton* skeleton = nullptr;
    Transform frame;        // from the shape's space to the model's
    Influences influences;  // of points that name no bone of their own
    uint32_t seed = 0;      // so that equal shapes get different folds and lumps
};

// Hard shapes, in solids.cpp.
Mesh makeBox(Fields& fields, const ShapeContext& context);
Mesh makeExtrusion(Fields& fields, const ShapeContext& context);
Mesh makeLathe(Fields& fields, const ShapeContext& context);

// Soft shapes, in lofts.cpp, balls.cpp and blobs.cpp.
Mesh makeLoft(Fields& fields, const ShapeContext& context);
Mesh makeBall(Fields& fields, const ShapeContext& context);
Mesh makeFoliage(Fields& fields, const ShapeContext& context);
Mesh makeBlob(Fields& fields, const ShapeContext& context);

// Checks that a shape's children all have this keyword, and that there are from `fewest` to 256.
void expectChildren(const Statement& shape, std::string_view keyword, size_t fewest);

// Scales a direction onto the surface |x|^n + |y|^n + |z|^n = 1: a sphere for 2, nearly a cube for 10.
Vec3 ontoRoundedCube(Vec3 direction, float exponent);

}  // namespace oiw::pack
