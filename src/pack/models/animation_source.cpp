// Reads `rig` statements: controls, poses, sequences and animations.
#include <algorithm>
#include <set>

#include "base/jobs.h"
#include "pack/models/fields.h"
#include "pack/models/models.h"
#include "pack/models/performance.h"

namespace oiw::pack {
namespace {

// Keys a hair apart would give the curve between them an endless slope.
float wholeMilliseconds(float seconds) {
    return std::round(seconds * 1000) / 1000;
}

class RigReader {
public:
    // `names` are those of all animations so far.
    RigReader(std::span<const assets::Model> models, std::set<std::string>& names)
        : models_{models}, names_{&names} {}

    void read(const Statement& source) {
        source.expectArguments(1);
        rig_.attach(findModel(source));
        for (const Statement& statement : source.children) {
            if (statement.keyword == "attach") {
                statement.expectArguments(2);
                rig_.attach(findModel(statement),
                            std::string{rig_.bones()[findBone(statement.word(1), statement)].name});
            } else if (statement.keyword == "control") {
                declareControl(statement);
            } else if (statement.keyword == "pose") {
                Fields fields{statement, 1};
                fields.flag("from");
                PoseValues pose = readPose(fields);
                poses_[statement.word(0)] = std::move(pose);
            } else if (statement.keyword == "sequence") {
                statement.expectArguments(1);
                sequences_[statement.word(0)] = &statement;
            } else if (statement.keyword == "animation") {
                readAnimation(statement);
            } else {
                statement.fail(fmt::format("a rig cannot hold '{}'", statement.keyword));
            }
        }
    }

    void bakeInto(std::vector<assets::Animation>& out, base::Jobs& jobs) const {
        const size_t first = out.size();
        out.resize(first + performances_.size());
        jobs.forEach(performances_.size(),
                     [&](size_t index) { out[first + index] = bake(performances_[index], rig_, controls_); });
    }

private:
    using Channel = PoseChannel::Kind;

    const assets::Model& findModel(const Statement& statement) const {
        const auto found = std::ranges::find(models_, statement.word(0), &assets::Model::name);
        if (found == models_.end()) statement.fail(fmt::format("there is no model '{}'", statement.word(0)));
        return *found;
    }

    size_t findBone(std::string_view name, const Statement& user) const {
        const auto bone = rig_.findBone(name);
        if (!bone) user.fail(fmt::format("there is no bone or control '{}' to use here", name));
        return *bone;
    }

    Handle findHandle(std::string_view name, const Statement& user) const {
        const auto control = std::ranges::find(controls_, name, &Control::name);
        if (control == controls_.end()) return {false, findBone(name, user)};
        return {true, static_cast<size_t>(control - controls_.begin())};
    }

    size_t findControl(const Statement& statement) const {
        const Handle handle = findHandle(statement.word(0), statement);
        if (!handle.isControl)
            statement.fail(fmt::format("'{}' is a bone, not a control", statement.word(0)));
        return handle.index;
    }

    void declareControl(const Statement& statement) {
        Fields fields{statement, 2};
        Control control{.name = statement.word(0)};
        constexpr std::array<std::string_view, 5> kinds{"marker", "places", "aims", "arm", "leg"};
        constexpr std::array<size_t, 5> boneCounts{0, 1, 1, 3, 3};
        const auto kind = static_cast<size_t>(std::ranges::find(kinds, statement.word(1)) - kinds.begin());
        if (kind == kinds.size()) statement.fail("a control is a marker, places, aims, arm or leg");
        control.kind = static_cast<Control::Kind>(kind);
        if (const auto twist = fields.name("twist")) control.twist = findBone(*twist, statement);
        for (const std::string& name : fields.remaining()) {
            const size_t bone = findBone(name, statement);
            if (!control.bones.empty() &&
                rig_.bones()[bone].parent != static_cast<int>(control.bones.back())) {
                statement.fail(fmt::format("'{}' is not a child of the bone before it", name));
            }
            control.bones.push_back(bone);
        }
        if (control.bones.size() != boneCounts[kind]) {
            statement.fail(fmt::format("'{}' takes {} bones", kinds[kind], boneCounts[kind]));
        }
        controls_.push_back(std::move(control));
    }

    // The poses that the remaining fields name, and over them the statement's children.
    PoseValues readPose(Fields& fields) const {
        PoseValues pose = namedPoses(fields);
        for (const Statement& line : fields.statement().children) readPoseLine(line, pose);
        return pose;
    }

    PoseValues namedPoses(Fields& fields) const {
        PoseValues pose;
        for (const std::string& name : fields.remaining()) {
            const auto found = poses_.find(name);
            if (found == poses_.end()) fields.statement().fail(fmt::format("there is no pose '{}'", name));
            for (const auto& [channel, value] : found->second) pose[channel] = value;
        }
        return pose;
    }

    void readPoseLine(const Statement& line, PoseValues& pose) const {
        if (line.keyword != "move" && line.keyword != "turn" && line.keyword != "curl" &&
            line.keyword != "goal") {
            line.fail(fmt::format("'{}' does not belong here", line.keyword));
        }
        Fields fields{line, 1};
        if (line.keyword == "goal") {
            const size_t control = findControl(line);
            PoseValue goal{fields.vector("at"), fields.vector("turn"), fields.vector("pole", {1, 0, 0})};
            if (const auto space = fields.name("in")) goal.space = findHandle(*space, line);
            if (goal.space && goal.space->isControl && goal.space->index >= control) {
                line.fail("a goal can be relative only to an earlier control");
            }
            pose[{Channel::Goal, control}] = goal;
        } else if (line.keyword == "curl") {
            readCurl(fields, pose);
        } else {
            const std::vector<float> values = fields.leadingNumbers(3, 3);
            const Vec3 vector{values[0], values[1], values[2]};
            pose[{line.keyword == "move" ? Channel::Move : Channel::Turn, findBone(line.word(0), line)}] = {
                vector, vector};
        }
        fields.finish();
    }

    // A yaw for a bone, for its first child, and so on down a finger.
    void readCurl(Fields& fields, PoseValues& pose) const {
        const Statement& line = fields.statement();
        const auto bones = rig_.bones();
        size_t bone = findBone(line.word(0), line);
        const std::vector<float> yaws = fields.leadingNumbers(1, 8);
        float pitch = fields.number("spread", 0);
        for (const float yaw : yaws) {
            if (bone == bones.size()) line.fail("there are more angles than joints");
            pose[{Channel::Turn, bone}] = {.turn{pitch, yaw, 0}};
            pitch = 0;
            bone = static_cast<size_t>(
                std::ranges::find(bones, static_cast<int>(bone), &anim::Rig::Bone::parent) - bones.begin());
        }
    }

    // A root never gets a track: the game places it.
    std::vector<size_t> trackedBones(Fields& fields) const {
        if (const auto only = fields.name("only")) {
            std::vector<size_t> bones{findBone(*only, fields.statement())};
            if (const auto second = fields.name("and"))
                bones.push_back(findBone(*second, fields.statement()));
            return bones;
        }
        const auto below = fields.name("below");
        const size_t top = below ? findBone(*below, fields.statement()) : 0;
        std::vector<size_t> bones;
        if (top != 0) bones.push_back(top);
        for (size_t bone = top + 1; bone < rig_.bones().size(); ++bone) {
            const auto parent = static_cast<size_t>(rig_.bones()[bone].parent);
            if (parent == top || std::ranges::binary_search(bones, parent)) bones.push_back(bone);
        }
        return bones;
    }

    void readAnimation(const Statement& statement) {
        if (!names_->insert(statement.word(0)).second)
            statement.fail("there is already an animation of this name");
        Fields fields{statement, 1};
        Performance performance{.name = statement.word(0),
                                .seconds = fields.number("seconds", 1, 0.01F, 60),
                                .rate = fields.number("rate", 30, 1, 120),
                                .loops = fields.flag("loop")};
        performance.travel = fields.vector("velocity") * performance.seconds;
        performance.bones = trackedBones(fields);
        if (const auto left = fields.name("except"))
            std::erase(performance.bones, findBone(*left, statement));
        performance.lasts = fields.number("lasts", performance.seconds, 0.01F, 60);
        fields.flag("from");
        PoseValues unkeyed = namedPoses(fields);
        for (const Statement& line : statement.children) {
            if (line.keyword != "play") {
                readAction(line, performance, unkeyed);
                continue;
            }
            line.expectArguments(1);
            const auto sequence = sequences_.find(line.word(0));
            if (sequence == sequences_.end())
                line.fail(fmt::format("there is no sequence '{}'", line.word(0)));
            for (const Statement& action : sequence->second->children)
                readAction(action, performance, unkeyed);
        }
        for (const auto& [channel, value] : unkeyed) performance.keys.insert({channel, {{0.0F, value}}});
        performances_.push_back(std::move(performance));
    }

    void readAction(const Statement& line, Performance& performance, PoseValues& unkeyed) const {
        if (line.keyword == "key") {
            Fields fields{line};
            const float time = fields.leadingNumbers(1, 1)[0];
            if (time < 0 || time > performance.seconds) line.fail("the key lies outside the animation");
            for (const auto& [channel, value] : readPose(fields))
                performance.keys[channel][wholeMilliseconds(time)] = value;
        } else if (line.keyword == "note") {
            line.expectArguments(2);
            const float time = line.number(0);
            if (time < 0 || time > performance.seconds) line.fail("the note lies outside the animation");
            performance.notes.push_back({line.word(1), time / performance.seconds});
        } else if (line.keyword == "travel") {
            Fields fields{line};
            const std::vector<float> values = fields.leadingNumbers(4, 4);
            fields.finish();
            if (values[0] < 0 || values[0] > performance.seconds) line.fail("it lies outside the animation");
            performance.route[wholeMilliseconds(values[0])].at = {values[1], values[2], values[3]};
        } else if (line.keyword == "wave") {
            Fields fields{line, 1};
            performance.waves.push_back(
                {findHandle(line.word(0), line), fields.vector("move"), fields.vector("turn"),
                 static_cast<float>(fields.count("cycles", 1, 1, 100)), fields.number("phase", 0)});
            fields.finish();
        } else if (line.keyword == "step") {
            Fields fields{line, 1};
            performance.steps.push_back({findControl(line), fields.number("phase", 0, 0, 1),
                                         fields.number("contact", 0.5F, 0.05F, 0.95F),
                                         fields.number("lift", 0, 0), fields.number("roll", 0),
                                         fields.vector("toe")});
            fields.finish();
        } else {
            readPoseLine(line, unkeyed);
        }
    }

    std::span<const assets::Model> models_;
    std::set<std::string>* names_;
    std::vector<Performance> performances_;
    anim::Rig rig_;
    std::vector<Control> controls_;
    std::map<std::string, PoseValues> poses_;
    std::map<std::string, const Statement*> sequences_;
};

}  // namespace

std::vector<assets::Animation> compileAnimations(std::span<const Statement> sources,
                                                 std::span<const assets::Model> models) {
    std::vector<assets::Animation> animations;
    std::set<std::string> names;
    base::Jobs jobs;
    for (const Statement& source : sources) {
        if (source.keyword != "rig") source.fail(fmt::format("expected 'rig', not '{}'", source.keyword));
        RigReader reader{models, names};
        reader.read(source);
        reader.bakeInto(animations, jobs);
    }
    return animations;
}

}  // namespace oiw::pack
