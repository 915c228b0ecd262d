// Reads `model` statements: bones, paints and shapes, and the state that the shapes are drawn in.
#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/jobs.h"
#include "pack/models/assembly.h"
#include "pack/models/models.h"
#include "pack/models/shapes.h"

namespace oiw::pack {
namespace {

using Parts = std::map<std::string, const Statement*>;
using ShapeMaker = Mesh (*)(Fields&, const ShapeContext&);

ShapeMaker findShapeMaker(std::string_view keyword) {
    constexpr std::array<std::pair<std::string_view, ShapeMaker>, 7> makers{{{"ball", makeBall},
                                                                             {"blob", makeBlob},
                                                                             {"box", makeBox},
                                                                             {"extrude", makeExtrusion},
                                                                             {"foliage", makeFoliage},
                                                                             {"lathe", makeLathe},
                                                                             {"loft", makeLoft}}};
    for (const auto& [name, maker] : makers) {
        if (name == keyword) return maker;
    }
    return nullptr;
}

// From the fields `at`, `turn` and `scale`.
Transform readShapePlacement(Fields& fields) {
    const Vec3 scale = fields.vector("scale", Vec3{1});
    if (std::min({scale.x, scale.y, scale.z}) < 0.01F || std::max({scale.x, scale.y, scale.z}) > 100) {
        fields.statement().fail("'scale' must be from 0.01 to 100");
    }
    return fields.placement().transform() * Transform{{{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}}};
}

class ModelReader {
public:
    explicit ModelReader(const Parts& parts) : parts_{&parts} {}

    assets::Model compile(const Statement& model, const assets::Model* base) {
        if (base != nullptr) {
            draft_.base = *base;
            skeleton_.adopt(base->bones);
        }
        readBlock(model, {});
        draft_.bones = skeleton_.bones();
        return assembleModel(draft_, model);
    }

private:
    static constexpr int maxNesting = 16;
    static constexpr size_t maxStatements = 20000;
    static constexpr size_t maxPoints = 500000;

    // What `use`, `on`, `in` and the enclosing blocks have set. It ends with its block.
    struct Pen {
        std::optional<Paint> paint;
        Transform frame;
        uint8_t bone = 0;
        bool mirror = false;
        int nesting = 0;
    };

    void readBlock(const Statement& block, Pen pen) {
        if (++pen.nesting > maxNesting)
            block.fail(fmt::format("blocks and parts nest deeper than {}", maxNesting));
        for (const Statement& statement : block.children) {
            if (++statementCount_ > maxStatements)
                statement.fail(fmt::format("over {} statements", maxStatements));
            read(statement, pen);
        }
    }

    void read(const Statement& statement, Pen& pen) {
        const std::string& keyword = statement.keyword;
        if (const ShapeMaker maker = findShapeMaker(keyword)) {
            addShape(statement, maker, pen);
        } else if (keyword == "bone") {
            skeleton_.declare(statement, pen.mirror);
        } else if (keyword == "paint") {
            declarePaint(statement);
        } else if (keyword == "use") {
            statement.expectArguments(1);
            const auto found = paints_.find(statement.word(0));
            if (found == paints_.end())
                statement.fail(fmt::format("there is no paint '{}'", statement.word(0)));
            pen.paint = found->second;
        } else if (keyword == "on" || keyword == "in") {
            statement.expectArguments(1);
            pen.bone = skeleton_.find(statement.word(0), statement);
            pen.frame = keyword == "in" ? skeleton_.bindPose(pen.bone).transform() : Transform{};
        } else if (keyword == "mirror") {
            statement.expectArguments(0);
            Pen mirrored = pen;
            mirrored.mirror = true;
            readBlock(statement, mirrored);
        } else if (keyword == "include") {
            include(statement, pen);
        } else if (keyword == "piece") {
            readPiece(statement, pen);
        } else if (keyword == "apart") {
            statement.expectArguments(1);
            draft_.apart.push_back(skeleton_.find(statement.word(0), statement));
        } else if (keyword == "shift") {
            skeleton_.shift(statement);
        } else if (keyword == "drop" || keyword == "repaint") {
            alterBase(statement);
        } else if (keyword == "occlusion") {
            readOcclusion(statement);
        } else if (keyword == "lod") {
            readLevel(statement);
        } else {
            statement.fail(fmt::format("a model cannot hold '{}'", keyword));
        }
    }

    void include(const Statement& statement, Pen pen) {
        Fields fields{statement, 1};
        pen.frame = pen.frame * fields.placement().transform();
        fields.finish();
        const auto found = parts_->find(statement.word(0));
        if (found == parts_->end()) statement.fail(fmt::format("there is no part '{}'", statement.word(0)));
        readBlock(*found->second, pen);
    }

    void readPiece(const Statement& statement, Pen pen) {
        Fields fields{statement};
        if (const auto bone = fields.name("on")) pen.bone = skeleton_.find(*bone, statement);
        pen.frame = pen.frame * fields.placement().transform();
        fields.finish();
        readBlock(statement, pen);
    }

    void alterBase(const Statement& statement) {
        if (!draft_.base) statement.fail("only a model that is made `from` another can have this");
        const bool drops = statement.keyword == "drop";
        statement.expectArguments(drops ? 1 : 2);
        const int bone = drops ? skeleton_.find(statement.word(0), statement) : -1;
        for (assets::ModelLod& lod : draft_.base->lods) {
            std::erase_if(lod.surfaces, [&](const assets::ModelSurface& surface) {
                return !surface.rigidRuns.empty() && surface.rigidRuns[0].bone == bone;
            });
            for (assets::ModelSurface& surface : lod.surfaces) {
                if (!drops && surface.material == statement.word(0)) surface.material = statement.word(1);
            }
        }
    }

    void declarePaint(const Statement& statement) {
        Fields fields{statement, 2};
        paints_[statement.word(0)] = {statement.word(1),
                                      fields.vector("tint", Vec3{1}),
                                      fields.number("tile", 16, 0.1F),
                                      fields.number("wear", 0, 0, 4),
                                      fields.number("sheen", 0, 0, 4),
                                      fields.flag("centred")};
        fields.finish();
    }

    void readOcclusion(const Statement& statement) {
        Fields fields{statement};
        draft_.occlusion = glm::clamp(fields.leadingNumbers(1, 1)[0], 0.0F, 1.0F);
        draft_.vertexSpacing = fields.number("spacing", draft_.vertexSpacing, 0.1F);
        draft_.onGround = fields.flag("ground");
        fields.finish();
    }

    void readLevel(const Statement& statement) {
        Fields fields{statement};
        const DetailLevel level{fields.leadingNumbers(1, 1)[0],
                                fields.number("until", DetailLevel{}.distance, 1)};
        fields.finish();
        if (draft_.levels.size() == assets::maxLods)
            statement.fail(fmt::format("more than {} levels", assets::maxLods));
        if (!draft_.levels.empty() && level.distance <= draft_.levels.back().distance) {
            statement.fail("each level must reach further than the one before");
        }
        draft_.levels.push_back(level);
    }

    void addShape(const Statement& statement, ShapeMaker maker, const Pen& pen) {
        if (skeleton_.bones().empty()) statement.fail("a shape needs a bone before it");
        if (!pen.paint) statement.fail("a shape needs a 'use' before it");
        Fields fields{statement};
        const Transform placement = readShapePlacement(fields);
        std::vector<float> repeat = fields.numbers("repeat", 4, 4);
        repeat.resize(4, 1);
        if (repeat[0] < 1 || repeat[0] > 256) statement.fail("'repeat' makes 1 to 256 copies");

        const ShapeContext context{&skeleton_, pen.frame,
                                   skeleton_.influences(fields, Influences::of(pen.bone)),
                                   static_cast<uint32_t>(draft_.meshes.size())};
        Mesh mesh = maker(fields, context);
        mesh.paint = *pen.paint;
        mesh.crease = fields.number("crease", mesh.crease, 0, 180);
        fields.finish();
        mesh.tidy();
        if (mesh.triangles.empty()) statement.fail("the shape is empty");

        for (int index = 0; index < static_cast<int>(repeat[0]); ++index) {
            const Vec3 offset = Vec3{repeat[1], repeat[2], repeat[3]} * static_cast<float>(index);
            Mesh copy = mesh;
            copy.transform(pen.frame * Transform{{}, offset} * placement);
            pointCount_ += copy.points.size();
            if (pointCount_ > maxPoints)
                statement.fail(fmt::format("the model has over {} points", maxPoints));
            if (pen.mirror) draft_.meshes.push_back(mirrorImage(copy));
            draft_.meshes.push_back(std::move(copy));
        }
    }

    Mesh mirrorImage(Mesh mesh) const {
        mesh.transform({{.left{0, -1, 0}}});
        for (MeshPoint& point : mesh.points) {
            for (uint8_t& bone : point.influences.bones) bone = skeleton_.twin(bone);
        }
        return mesh;
    }

    const Parts* parts_;
    std::map<std::string, Paint> paints_;
    Skeleton skeleton_;
    ModelDraft draft_;
    size_t statementCount_ = 0;
    size_t pointCount_ = 0;
};

struct ModelOrder {
    const Statement* source = nullptr;
    std::optional<size_t> base;  // the earlier order that it is made from
    size_t generation = 0;       // one more than its base's
};

std::vector<ModelOrder> modelOrdersIn(std::span<const Statement> sources) {
    std::vector<ModelOrder> orders;
    std::map<std::string, size_t> indices;
    for (const Statement& source : sources) {
        if (source.keyword != "model") continue;
        ModelOrder order{&source};
        if (source.arguments.size() == 3 && source.word(1) == "from") {
            const auto base = indices.find(source.word(2));
            if (base == indices.end())
                source.fail(fmt::format("there is no model '{}' before this one", source.word(2)));
            order.base = base->second;
            order.generation = orders[base->second].generation + 1;
        } else {
            source.expectArguments(1);
        }
        if (!indices.emplace(source.word(0), orders.size()).second)
            source.fail("there is already a model of this name");
        orders.push_back(order);
    }
    return orders;
}

}  // namespace

std::vector<assets::Model> compileModels(std::span<const Statement> sources) {
    Parts parts;
    for (const Statement& source : sources) {
        if (source.keyword == "model") continue;
        if (source.keyword != "part")
            source.fail(fmt::format("expected 'model' or 'part', not '{}'", source.keyword));
        source.expectArguments(1);
        if (!parts.emplace(source.word(0), &source).second)
            source.fail("there is already a part of this name");
    }
    const std::vector<ModelOrder> orders = modelOrdersIn(sources);
    std::vector<assets::Model> models(orders.size());
    std::map<size_t, std::vector<size_t>> generations;
    for (size_t index = 0; index < orders.size(); ++index)
        generations[orders[index].generation].push_back(index);
    base::Jobs jobs;
    for (const auto& generation : generations) {
        jobs.forEach(generation.second.size(), [&](size_t member) {
            const size_t index = generation.second[member];
            const ModelOrder& order = orders[index];
            models[index] =
                ModelReader{parts}.compile(*order.source, order.base ? &models[*order.base] : nullptr);
            try {
                assets::validate(models[index]);
            } catch (const base::Error& error) {
                order.source->fail(error.what());
            }
        });
    }
    return models;
}

}  // namespace oiw::pack
