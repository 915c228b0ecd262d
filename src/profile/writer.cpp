#include "profile/writer.h"

#include <algorithm>
#include <random>
#include <utility>

#include "base/log.h"

namespace oiw::profile {
namespace {

int64_t drawIdentity() {
    std::random_device device;
    return static_cast<int64_t>(uint64_t{device()} << 31 ^ device());
}

bool endsMatch(const std::shared_ptr<const Batch>& batch) {
    return std::ranges::any_of(
        batch->entries, [](const Entry& entry) { return std::holds_alternative<PlayedMatch>(entry.what); });
}

}  // namespace

Writer::Writer(Shelf shelf)
    : shelf_{std::move(shelf)}, database_{shelf_.reopen()}, identity_{drawIdentity()}, thread_{[this] {
          run();
      }} {}

Writer::~Writer() {
    {
        const std::scoped_lock lock{mutex_};
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
    if (failure_)
        base::logWarning("{}: the latest progress is not saved: {}", shelf_.file().string(),
                         failure_->what());
}

void Writer::add(Batch batch) {
    batch.number = ++added_;
    auto kept = std::make_shared<const Batch>(std::move(batch));
    {
        const std::scoped_lock lock{mutex_};
        queue_.push_back(std::move(kept));
    }
    changed_.notify_all();
}

Writer::Queue Writer::waiting() const {
    const std::scoped_lock lock{mutex_};
    return queue_;
}

bool Writer::flush() {
    std::unique_lock lock{mutex_};
    const int64_t begun = attemptsBegun_;
    hurried_ = true;
    changed_.notify_all();
    changed_.wait(lock, [&] { return queue_.empty() || attemptsEnded_ > begun; });
    return queue_.empty();
}

void Writer::noteChange() {
    const std::scoped_lock lock{mutex_};
    backupIsStale_ = true;
}

std::optional<StorageError> Writer::failure() const {
    const std::scoped_lock lock{mutex_};
    return failure_;
}

void Writer::run() {
    constexpr std::chrono::seconds retryPause{2};
    bool lacksBackup = !shelf_.hasBackup();
    std::unique_lock lock{mutex_};
    for (bool last = false; !last;) {
        if (failure_) changed_.wait_for(lock, retryPause, [&] { return stopping_ || hurried_; });
        changed_.wait(lock, [&] { return stopping_ || !queue_.empty(); });
        last = stopping_;
        hurried_ = false;
        const Queue batches = queue_;
        ++attemptsBegun_;
        lock.unlock();
        const std::optional<StorageError> failure = write(batches);
        const bool backupIsDue = last || std::ranges::any_of(batches, endsMatch) || lacksBackup;
        lock.lock();
        ++attemptsEnded_;
        failure_ = failure;
        if (!failure) queue_.erase(queue_.begin(), queue_.begin() + std::ssize(batches));
        if (!failure && !batches.empty()) backupIsStale_ = true;
        changed_.notify_all();
        if (failure || !backupIsDue || !std::exchange(backupIsStale_, false)) continue;
        lock.unlock();
        backUp();
        lacksBackup = false;
        lock.lock();
    }
}

std::optional<StorageError> Writer::write(const Queue& batches) try {
    if (batches.empty()) return std::nullopt;
    Transaction transaction{database_.connection(), Transaction::Kind::Write};
    database_.refuseNewer();
    const int64_t saved = database_.lastBatch(identity_);
    for (const auto& batch : batches) {
        if (batch->number > saved) database_.apply(*batch);
    }
    database_.noteBatch(identity_, batches.back()->number);
    transaction.commit();
    return std::nullopt;
} catch (const StorageError& error) {
    return error;
}

// Each run of the game pushes out one old backup at most.
void Writer::backUp() try {
    shelf_.backUp(database_, !hasBackedUp_);
    hasBackedUp_ = true;
} catch (const std::exception& error) {
    base::logWarning("{}: no backup was made: {}", shelf_.file().string(), error.what());
}

}  // namespace oiw::profile
