#include "profile/store.h"

#include <algorithm>
#include <chrono>

#include "base/text.h"
#include "profile/opening_keys.h"
#include "profile/writer.h"
#include "sim/card.h"

namespace oiw::profile {
namespace {

constexpr int seatCount = 4;

std::string cutName(std::string_view name, size_t letters = maxProfileLetters) {
    return sim::cutToLetters(name, letters, SIZE_MAX);
}

std::string checkedName(std::string_view name) {
    std::string cut = cutName(name);
    if (cut.empty()) base::fail("a profile needs a name");
    if (cut != cutName(name, SIZE_MAX))
        base::fail("a profile's name has at most {} characters", maxProfileLetters);
    return cut;
}

const std::string* findName(const std::vector<std::string>& names, std::string_view name) {
    const auto found = std::ranges::find_if(
        names, [&](const std::string& other) { return base::equalsIgnoringCase(other, name); });
    return found != names.end() ? &*found : nullptr;
}

// Not "Player 2", which is the second seat's.
std::string freeName(const std::vector<std::string>& taken, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; findName(taken, name) != nullptr; ++number) {
        const std::string ending = fmt::format(" ({})", number);
        name = cutName(wanted, maxProfileLetters - ending.size()) + ending;
    }
    return name;
}

bool hasBeenUsed(const SavedProfile& profile) {
    return !profile.matches.empty() || std::ranges::any_of(profile.sheets, [](const auto& named) {
        const auto& numbers = named.second.numbers;
        return !named.second.texts.empty() ||
               numbers.size() > numbers.count(luckKey) + numbers.count(unlocksKey);
    });
}

}  // namespace

struct Store::State {
    std::optional<Shelf> shelf;
    Database database;
    std::optional<Writer> writer;  // none for a database in memory, which is changed at once
    Condition condition = Condition::Sound;
    std::string message;
    std::vector<std::string> opened;  // by Id

    std::string fileName() const { return shelf ? shelf->file().string() : "the profiles"; }

    void save(Batch batch) { writer ? writer->add(std::move(batch)) : database.apply(batch); }

    // Calls `reader` with the batches that the database does not hold yet.
    auto read(auto reader) const try {
        Writer::Queue unsaved = writer ? writer->waiting() : Writer::Queue{};
        const Transaction transaction{database.connection(), Transaction::Kind::Read};
        const int64_t saved = unsaved.empty() ? 0 : database.lastBatch(writer->identity());
        std::erase_if(unsaved, [&](const auto& batch) { return batch->number <= saved; });
        return reader(unsaved);
    } catch (const StorageError& error) {
        base::fail("{}: cannot read: {}", fileName(), error.what());
    }

    // The same, with those batches' entries for one profile.
    auto readProfile(std::string_view name, auto reader) const {
        return read([&](const Writer::Queue& unsaved) {
            std::vector<const Entry*> entries;
            for (const auto& batch : unsaved) {
                if (!base::equalsIgnoringCase(batch->profile, name)) continue;
                for (const Entry& entry : batch->entries) entries.push_back(&entry);
            }
            return reader(entries);
        });
    }

    // Gives `changer` the names of all profiles.
    void change(auto changer) try {
        if (writer && !writer->flush()) {
            if (const auto failure = writer->failure()) throw StorageError{*failure};
        }
        Transaction transaction{database.connection(), Transaction::Kind::Write};
        database.refuseNewer();
        changer(database.names());
        transaction.commit();
        if (writer) writer->noteChange();
    } catch (const StorageError& error) {
        base::fail("{}: cannot write: {}", fileName(), error.what());
    }

    void report(Condition now, std::string text) {
        condition = now;
        message = std::move(text);
    }
};

Store::Store() : state_{std::make_unique<State>()} {}

Store::Store(const base::Path& folder) : Store{} {
    State& state = *state_;
    const Shelf& shelf = state.shelf.emplace(folder);
    try {
        Shelf::Opened opened = shelf.open();
        state.writer.emplace(shelf);
        state.database = std::move(opened.database);
        if (backupOnOffer()) {
            if (opened.loss.empty()) opened.loss = fmt::format("{} was damaged.", state.fileName());
            state.report(Condition::Damaged, opened.loss + " A backup can take its place.");
        } else if (!opened.loss.empty()) {
            state.report(Condition::Damaged, opened.loss + " There is no backup.");
        }
    } catch (const StorageError& error) {
        const bool newer = error.kind == StorageError::Kind::Newer;
        if (!newer) state.database = shelf.copyToMemory();
        state.report(
            newer ? Condition::Newer : Condition::Unwritable,
            fmt::format("{} {} ({}). What you earn now lasts until you quit.", state.fileName(),
                        newer ? "is from a newer OpenIW3, and is left as it is" : "cannot be written",
                        error.what()));
    }
}

Store::~Store() = default;

Condition Store::condition() const {
    return state_->writer && state_->writer->failure() ? Condition::Failing : state_->condition;
}

std::string Store::message() const {
    const auto failure = state_->writer ? state_->writer->failure() : std::nullopt;
    if (!failure) return state_->message;
    return fmt::format("{} cannot be written ({}). Your progress waits, and is saved as soon as it can be.",
                       state_->fileName(), failure->what());
}

std::optional<int64_t> Store::backupOnOffer() const {
    if (!state_->shelf || !state_->writer) return std::nullopt;
    std::error_code error;
    const auto written = last_write_time(state_->shelf->offer(), error);
    if (error) return std::nullopt;
    return std::chrono::floor<std::chrono::seconds>(
               std::chrono::file_clock::to_sys(written).time_since_epoch())
        .count();
}

void Store::restoreBackup() {
    if (!state_->shelf || !backupOnOffer()) base::fail("no backup is on offer");
    const base::Path file = state_->shelf->offer();
    std::vector<SavedProfile> profiles;
    std::vector<Batch> choices;
    try {
        const Database backup{Connection{file, Connection::Access::Peek}};
        backup.verify();
        for (const std::string& name : backup.names()) profiles.push_back(backup.read(name));
        for (int seat = 0; seat < seatCount; ++seat) choices.push_back({backup.chosen(seat), {}, seat});
    } catch (const StorageError& error) {
        base::fail("{}: cannot read: {}", file.string(), error.what());
    }
    Database& database = state_->database;
    state_->change([&](const std::vector<std::string>& present) {
        std::vector<std::string> taken = present;
        for (const SavedProfile& profile : profiles) taken.push_back(profile.name);
        for (const SavedProfile& profile : profiles) {
            if (findName(present, profile.name) != nullptr && hasBeenUsed(database.read(profile.name)))
                database.rename(profile.name, taken.emplace_back(freeName(taken, profile.name)));
            database.remove(profile.name);
            database.add(profile);
        }
        for (const Batch& choice : choices) {
            if (!choice.profile.empty()) database.apply(choice);
        }
    });
    declineBackup();
}

void Store::declineBackup() {
    if (state_->shelf && backupOnOffer()) state_->shelf->withdrawOffer();
    if (state_->condition == Condition::Damaged) state_->report(Condition::Sound, {});
}

std::vector<std::string> Store::names() const {
    return state_->read([&](const Writer::Queue& unsaved) {
        std::vector<std::string> all = state_->database.names();
        for (const auto& batch : unsaved) {
            if (findName(all, batch->profile) == nullptr) all.push_back(batch->profile);
        }
        return all;
    });
}

void Store::create(std::string_view name) {
    const std::string fresh = checkedName(name);
    state_->change([&](const std::vector<std::string>& taken) {
        if (findName(taken, fresh) != nullptr) base::fail("there is a profile called '{}' already", fresh);
        state_->database.add({fresh});
    });
}

void Store::rename(std::string_view name, std::string_view to) {
    const std::string fresh = checkedName(to);
    std::vector<int> seats;
    for (int seat = 0; seat < seatCount; ++seat) {
        if (base::equalsIgnoringCase(chosen(seat), name)) seats.push_back(seat);
    }
    state_->change([&](const std::vector<std::string>& taken) {
        if (findName(taken, name) == nullptr) base::fail("there is no profile called '{}'", name);
        if (findName(taken, fresh) != nullptr && !base::equalsIgnoringCase(name, fresh))
            base::fail("there is a profile called '{}' already", fresh);
        state_->database.rename(name, fresh);
        for (const int seat : seats) state_->database.apply({fresh, {}, seat});
    });
    for (std::string& inUse : state_->opened) {
        if (base::equalsIgnoringCase(inUse, name)) inUse = fresh;
    }
}

void Store::remove(std::string_view name) {
    state_->change([&](const std::vector<std::string>& taken) {
        if (findName(taken, name) == nullptr) base::fail("there is no profile called '{}'", name);
        state_->database.remove(name);
    });
}

SavedProfile Store::read(std::string_view name) const {
    const std::vector<std::string> all = names();
    const std::string* spelled = findName(all, name);
    if (spelled == nullptr) base::fail("there is no profile called '{}'", name);
    return state_->readProfile(name, [&](const std::vector<const Entry*>& unsaved) {
        SavedProfile profile = state_->database.read(*spelled);
        for (const Entry* entry : unsaved) {
            if (const auto* match = std::get_if<PlayedMatch>(&entry->what)) {
                profile.matches[entry->sheet].push_back(*match);
            } else {
                profile::apply(profile.sheets[entry->sheet], std::get<Change>(entry->what));
            }
        }
        return profile;
    });
}

std::string Store::add(const SavedProfile& profile) {
    SavedProfile named = profile;
    state_->change([&](const std::vector<std::string>& taken) {
        named.name = freeName(taken, checkedName(profile.name));
        state_->database.add(named);
    });
    return named.name;
}

std::string Store::chosen(int seat) const {
    std::string name = cutName(state_->read([&](const Writer::Queue& unsaved) {
        const auto last = std::find_if(unsaved.rbegin(), unsaved.rend(),
                                       [&](const auto& batch) { return batch->seat == seat; });
        return last != unsaved.rend() ? (*last)->profile : state_->database.chosen(seat);
    }));
    if (!name.empty()) return name;
    return seat == 0 ? "Player" : fmt::format("Player {}", seat + 1);
}

void Store::choose(int seat, std::string_view name) {
    state_->save({checkedName(name), {}, seat});
}

bool Store::flush() const {
    return !state_->writer || state_->writer->flush();
}

Store::Id Store::open(std::string_view name) {
    const std::string wanted = checkedName(name);
    if (findName(names(), wanted) == nullptr) state_->save({wanted});
    state_->opened.push_back(wanted);
    return std::ssize(state_->opened) - 1;
}

Sheet Store::load(Id profile, std::string_view sheet) const {
    const std::string& name = state_->opened.at(profile);
    return state_->readProfile(name, [&](const std::vector<const Entry*>& unsaved) {
        Sheet loaded = state_->database.sheet(name, sheet);
        for (const Entry* entry : unsaved) {
            const auto* change = std::get_if<Change>(&entry->what);
            if (change != nullptr && entry->sheet == sheet) profile::apply(loaded, *change);
        }
        return loaded;
    });
}

void Store::save(Id profile, std::vector<Entry> entries) {
    state_->save({state_->opened.at(profile), std::move(entries)});
}

size_t Store::countMatches(Id profile, std::string_view sheet) const {
    const std::string& name = state_->opened.at(profile);
    return state_->readProfile(name, [&](const std::vector<const Entry*>& unsaved) {
        return state_->database.countMatches(name, sheet) +
               std::ranges::count_if(unsaved, [&](const Entry* entry) {
                   return entry->sheet == sheet && std::holds_alternative<PlayedMatch>(entry->what);
               });
    });
}

std::vector<PlayedMatch> Store::matches(Id profile, std::string_view sheet, size_t first,
                                        size_t count) const {
    const std::string& name = state_->opened.at(profile);
    return state_->readProfile(name, [&](const std::vector<const Entry*>& unsaved) {
        std::vector<PlayedMatch> page;
        for (auto entry = unsaved.rbegin(); entry != unsaved.rend() && page.size() < count; ++entry) {
            const auto* match = std::get_if<PlayedMatch>(&(*entry)->what);
            if (match == nullptr || (*entry)->sheet != sheet) continue;
            if (first == 0) page.push_back(*match);
            first -= std::min<size_t>(first, 1);
        }
        std::ranges::move(state_->database.matches(name, sheet, first, count - page.size()),
                          std::back_inserter(page));
        return page;
    });
}

}  // namespace oiw::profile
