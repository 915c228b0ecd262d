#include <algorithm>

#include "base/error.h"
#include "sim/scripts/builtins.h"

namespace oiw::sim {
namespace {

constexpr int maxCuesInFrame = 512;
constexpr size_t maxLogEntries = 256;

// The oldest word for a menu of the player who has the most. It is one of `receiver`'s only if everyone else
// has few.
std::vector<Note>::const_iterator leastMissed(const std::vector<Note>& notes, Audience receiver) {
    constexpr int few = 8;
    std::array<NameId, viewSettings.size()> ofView{};
    std::ranges::transform(viewSettings, ofView.begin(), nameId);
    const auto isWord = [&](const Note& note) {
        return note.kind == Note::Kind::Setting && note.audience < maxPlayers &&
               std::ranges::count(ofView, note.name) == 0;
    };
    std::array<int, maxPlayers> counts{};
    for (const Note& note : notes) {
        if (isWord(note)) ++counts[note.audience];
    }
    if (receiver < maxPlayers) counts[receiver] = std::min(counts[receiver], few);
    const auto richest = std::ranges::max_element(counts) - counts.begin();
    const auto found = std::ranges::find_if(
        notes, [&](const Note& note) { return isWord(note) && note.audience == richest; });
    return found != notes.end() ? found : notes.begin();
}

void shelve(Backstage& backstage, const Note& note) {
    if (note.kind != Note::Kind::Setting || note.audience >= maxPlayers) return;
    std::vector<Note>& shelf = backstage.shelves[note.audience];
    if (shelf.size() == maxSettings) shelf.erase(shelf.begin());
    shelf.push_back(note);
    backstage.changedShelves.set(note.audience);
}

// Entities and players share some fields' names, and the compiler knows each name once.
struct Catalogue {
    Catalogue() {
        for (const auto group :
             {entityBuiltins(), moverBuiltins(), playerBuiltins(), weaponBuiltins(), hudBuiltins(),
              noteBuiltins(), showBuiltins(), traceBuiltins(), matchBuiltins()}) {
            for (const Builtin& builtin : group) {
                natives.push_back(builtin.native);
                runs.push_back(builtin.run);
            }
        }
        for (const auto group : {entityFields(), playerFields(), hudFields()}) {
            for (const BoundField& field : group) {
                const auto index = static_cast<size_t>(std::ranges::find(names, field.name) - names.begin());
                if (index == names.size()) names.push_back(field.name);
                fields.resize(names.size());
                fields[index][field.of] = &field;
            }
        }
        interface = {natives, names};
    }

    std::vector<script::Native> natives;
    std::vector<Builtin::Run> runs;
    std::vector<std::string_view> names;
    std::vector<std::array<const BoundField*, bound::hud + 1>> fields;
    script::Interface interface;
};

const Catalogue& catalogue() {
    static const Catalogue all;
    return all;
}

script::Machine& machineOf(Backstage& backstage) {
    OIW_ASSERT(backstage.machine.has_value());
    return *backstage.machine;  // NOLINT(bugprone-unchecked-optional-access)
}

script::Value objectBoundTo(const Backstage& backstage, script::Binding binding) {
    if (binding.kind == bound::hud) return backstage.hud[binding.index].object;
    return binding.kind == bound::player ? backstage.guests[binding.index].object
                                         : backstage.entities[binding.index].object;
}

}  // namespace

const script::Interface& scriptInterface() {
    return catalogue().interface;
}

ScriptHost::ScriptHost(World& playedIn, Events& eventsOfTick)
    : world{playedIn},
      events{eventsOfTick},
      backstage{*playedIn.backstage},
      machine{machineOf(backstage)},
      level{*playedIn.level} {}

script::Value ScriptHost::call(size_t native, script::Call& call) {
    Request request{*this, call};
    catalogue().runs[native](request);
    return request.result;
}

std::optional<script::Value> ScriptHost::get(script::Binding object, size_t field) {
    const BoundField* known = catalogue().fields[field][object.kind];
    if (known == nullptr) return std::nullopt;
    spend(5);
    Request request{*this, {machine, objectBoundTo(backstage, object), {}}};
    known->get(request);
    return request.result;
}

bool ScriptHost::set(script::Binding object, size_t field, script::Call& value) {
    const BoundField* known = catalogue().fields[field][object.kind];
    if (known == nullptr) return false;
    if (known->set == nullptr) base::fail("the field '{}' cannot be changed", known->name);
    spend(10);
    Request request{*this, {machine, objectBoundTo(backstage, object), value.arguments}};
    known->set(request);
    return true;
}

void ScriptHost::report(const script::Fault& fault) {
    if (backstage.log.faults.size() < maxLogEntries) backstage.log.faults.push_back(fault);
}

void ScriptHost::print(std::string_view line) {
    if (level.screenplay->developer && backstage.log.lines.size() < maxLogEntries)
        backstage.log.lines.emplace_back(line.substr(0, maxVariableBytes));
}

void ScriptHost::callBack(std::string_view function, script::Value self,
                          std::initializer_list<script::Value> arguments) {
    const script::Value found = level.screenplay->program.function(ScriptPaths::callbacks, function);
    if (found.type == script::Type::Undefined) return;
    machine.start(*this, found, self, arguments);
    machine.runReady(*this);
}

void ScriptHost::tell(script::Value object, std::string_view name,
                      std::initializer_list<script::Value> arguments) {
    machine.notify(object, name, arguments);
    machine.runReady(*this);
}

script::Value ScriptHost::objectOf(EntityId id) const {
    if (id < firstEntity) return backstage.guests[id].object;
    return id < backstage.entities.size() ? backstage.entities[id].object : script::Value{};
}

void ScriptHost::spend(size_t units) {
    constexpr int64_t stepsInUnit = 3;
    machine.charge(static_cast<int64_t>(units) * stepsInUnit);
}

void ScriptHost::cue(Event event) {
    if (++backstage.cues > maxCuesInFrame) return;
    event.from = glm::clamp(event.from, -maxCoordinate, maxCoordinate);
    event.to = glm::clamp(event.to, -maxCoordinate, maxCoordinate);
    event.normal = glm::clamp(event.normal, -1.0F, 1.0F);
    events.push_back(event);
}

void ScriptHost::addNote(const Note& note) {
    std::vector<Note>& notes = world.staging.notes;
    if (notes.size() == maxNotes) {
        spend(2 * notes.size());
        const auto leaving = leastMissed(notes, note.audience);
        shelve(backstage, *leaving);
        notes.erase(leaving);
    }
    notes.push_back(note);
}

void ScriptHost::removeNotes(Note::Kind kind, Audience audience, std::optional<NameId> name) {
    spend(world.staging.notes.size());
    const auto isNamed = [&](const Note& note) { return note.name == name.value_or(note.name); };
    if (kind == Note::Kind::Setting && audience < maxPlayers &&
        std::erase_if(backstage.shelves[audience], isNamed) > 0)
        backstage.changedShelves.set(audience);
    std::erase_if(world.staging.notes, [&](const Note& note) {
        return note.kind == kind && note.audience == audience && isNamed(note);
    });
}

}  // namespace oiw::sim
