// The thread that takes batches to the disk, and keeps the backup fresh.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "profile/shelf.h"

namespace oiw::profile {

class Writer {
public:
    using Queue = std::vector<std::shared_ptr<const Batch>>;

    explicit Writer(Shelf shelf);
    // Tries once more to write what is waiting.
    ~Writer();
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    // For Database::lastBatch.
    int64_t identity() const { return identity_; }

    void add(Batch batch);
    // Some of these may have reached the disk already.
    Queue waiting() const;
    // False if they could not be written.
    bool flush();
    // The file was changed by other means, so the backup is out of date.
    void noteChange();
    // Why the last attempt failed, if it did.
    std::optional<StorageError> failure() const;

private:
    void run();
    std::optional<StorageError> write(const Queue& batches);
    void backUp();

    Shelf shelf_;
    Database database_;
    int64_t identity_;
    bool hasBackedUp_ = false;

    mutable std::mutex mutex_;  // never held while the disk is used
    std::condition_variable changed_;
    Queue queue_;
    int64_t added_ = 0;
    int64_t attemptsBegun_ = 0;
    int64_t attemptsEnded_ = 0;
    std::optional<StorageError> failure_;
    bool hurried_ = false;
    bool backupIsStale_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace oiw::profile
