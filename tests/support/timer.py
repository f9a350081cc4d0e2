"""A clock that moves only when a test says so."""


class Alarm:
    def __init__(self, due, callback):
        self.due, self.callback = due, callback

    def cancel(self):
        self.callback = None


class FakeTimer:
    def __init__(self):
        self.ms = 1_000_000
        self._alarms = []

    def time(self):
        return self.ms / 1000

    def call_later(self, delay, callback):
        self._alarms.append(Alarm(self.ms + round(delay * 1000), callback))
        return self._alarms[-1]

    def wait(self, ms):
        """Let time pass, ringing each alarm when it is due."""
        end = self.ms + ms
        while due := [alarm for alarm in self._alarms if alarm.callback and alarm.due <= end]:
            alarm = min(due, key=lambda alarm: alarm.due)
            self._alarms = [other for other in self._alarms if other.callback and other != alarm]
            self.ms = max(self.ms, alarm.due)
            alarm.callback()
        self.ms = end
