"""A private Slurm cluster of three nodes with two pretend GPUs each; the default partition has the
first two. It lives in network and process namespaces of its own, so it listens on nothing outside
them and ends with its first process."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from scripted import descendants, wait_for

PROGRAMS = "unshare nsenter ip mungekey munged slurmctld slurmd sbatch srun".split()
NODES = {"n1": 16821, "n2": 16822, "n3": 16823}
PATH = os.environ["PATH"] + ":/usr/sbin:/sbin"


def why_unavailable():
    if os.geteuid() != 0:
        return "the private Slurm cluster needs root"
    missing = [name for name in PROGRAMS if not shutil.which(name, path=PATH)]
    if missing:
        return f"the private Slurm cluster needs {', '.join(missing)}"
    probe = ["unshare", "--net", "--pid", "--fork", "--mount-proc", "true"]
    if subprocess.run(probe, capture_output=True).returncode != 0:
        return "the private Slurm cluster needs namespaces, which this machine refuses"
    return None


def configuration(home):
    host = socket.gethostname().split(".")[0]
    settings = {
        "ClusterName": "private",
        "SlurmctldHost": f"{host}(127.0.0.1)",
        "SlurmctldPort": 16817,
        "SlurmUser": "root",
        "AuthInfo": f"socket={home}/munge.socket",
        "CommunicationParameters": "NoCtldInAddrAny,NoInAddrAny",
        "StateSaveLocation": f"{home}/state",
        # Two nodes on one host need folders of their own, for PMIx too.
        "SlurmdSpoolDir": f"{home}/%n/spool",
        "TmpFS": f"{home}/%n",
        "SlurmdPidFile": f"{home}/%n/pid",
        "SlurmdLogFile": f"{home}/%n/log",
        "SlurmctldPidFile": f"{home}/controller.pid",
        "SlurmctldLogFile": f"{home}/controller.log",
        "ProctrackType": "proctrack/linuxproc",
        "SelectType": "select/cons_tres",
        "SelectTypeParameters": "CR_Core",
        "SlurmdParameters": "config_overrides",
        "SchedulerParameters": "batch_sched_delay=0,sched_interval=1",
        "MessageTimeout": 60,
        "ReturnToService": 2,
        "KillWait": 5,
        "MailProg": "/bin/true",
        "GresTypes": "gpu",
    }
    lines = [f"{key}={value}" for key, value in settings.items()]
    lines += [
        f"NodeName={node} NodeHostname={host} NodeAddr=127.0.0.1 Port={port} CPUs=4 Gres=gpu:2"
        for node, port in NODES.items()
    ]
    lines += ["PartitionName=gpu Nodes=n1,n2 Default=YES", "PartitionName=all Nodes=ALL", ""]
    return "\n".join(lines)


def send(pids, number):
    for pid in pids:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, number)


class Cluster:
    def __init__(self):
        self.home = home = Path(tempfile.mkdtemp(prefix="slurm."))
        home.chmod(0o755)
        (home / "state").mkdir()
        for node in NODES:
            (home / node / "spool").mkdir(parents=True)
            for gpu in range(2):
                (home / node / f"gpu{gpu}").symlink_to("/dev/null")
        (home / "slurm.conf").write_text(configuration(home))
        gpus = [
            f"NodeName={n} Name=gpu File={home}/{n}/gpu[0-1] Flags=amd_gpu_env\n" for n in NODES
        ]
        (home / "gres.conf").write_text("".join(gpus))
        self.env = {"PATH": PATH, "SLURM_CONF": str(home / "slurm.conf")}
        start = f"""set -e
            ip link set lo up
            ip addr add 127.0.0.2/8 dev lo
            mungekey --create --keyfile munge.key
            munged --force --socket {home}/munge.socket --key-file {home}/munge.key \\
                --log-file {home}/munge.log --pid-file {home}/munge.pid --seed-file {home}/seed
            slurmctld -c
            {"; ".join(f"slurmd -N {node}" for node in NODES)}
            touch started
            while read -r node; do slurmd -c -N "$node"; done"""
        namespaces = ["unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
        self.holder = subprocess.Popen(
            [*namespaces, "bash", "-c", start], cwd=home, env=self.env, stdin=subprocess.PIPE
        )

    def wait_until_ready(self):
        wait_for(lambda: (self.home / "started").exists() or self.holder.poll(), "Slurm to start")
        assert self.holder.poll() is None, "the Slurm daemons did not start"
        states = ["sinfo", "-hN", "--partition=all", "-o", "%T"]
        wait_for(lambda: self(*states).split() == ["idle"] * len(NODES), "idle nodes")

    def __call__(self, *command, env=None, cwd=None):
        inside = ["nsenter", f"--net=/proc/{self.holder.pid}/ns/net", *map(str, command)]
        done = subprocess.run(
            inside,
            env={**(env or {}), **self.env},
            cwd=cwd,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
        return done.stdout

    def job(self, job_id):
        words = self("scontrol", "--oneliner", "show", "job", job_id).split()
        return dict(word.split("=", 1) for word in words if "=" in word)

    def wait_for_end(self, job_id):
        wait_for(lambda: not self("squeue", "--noheader", "--jobs", job_id), f"job {job_id}", 300)
        return self.job(job_id)

    def restart_soon(self, job_id):
        """Skips most of a requeued job's two-minute wait. Its old step must have let go of its PMIx
        socket, and a node refuses a credential from the second in which it revoked the last one."""
        sockets = f"*/spool/stepd.slurm.pmix.{job_id}.*"
        wait_for(lambda: not list(self.home.glob(sockets)), "the old step to end")
        self("scontrol", "update", f"JobId={job_id}", "StartTime=now+2")

    def processes_of(self, node):
        """The node's slurmd and slurmstepds, which have its log open, and all below them."""
        found = {}
        for pid, name in descendants(self.holder.pid).items():
            with contextlib.suppress(OSError):
                files = Path(f"/proc/{pid}/fd").iterdir() if name.startswith("slurm") else []
                if self.home / node / "log" in (fd.resolve() for fd in files):
                    found |= {pid: name, **descendants(pid)}
        return found

    @contextlib.contextmanager
    def losing(self, node, how=signal.SIGKILL):
        """Kills or freezes all that runs on the node, and boots it again afterwards."""
        pids = self.processes_of(node)
        assert len(pids) > 2, f"{node} runs no step"
        try:
            send(pids, signal.SIGSTOP)  # so that none outlives another, and reports its end
            send(pids, how)
            yield
        finally:
            send(pids if how != signal.SIGKILL else [], signal.SIGKILL)
            self.set_down(node)
            self.holder.stdin.write(f"{node}\n".encode())
            self.holder.stdin.flush()
            state = ["sinfo", "-hN", "--partition=all", f"--nodes={node}", "-o", "%T"]
            wait_for(lambda: not self(*state).startswith("down"), f"{node} to return")

    def set_down(self, node):
        """What the controller does by itself after SlurmdTimeout, which is five minutes."""
        self("scontrol", "update", f"NodeName={node}", "State=DOWN", "Reason=Not responding")

    def stop(self):
        self.holder.stdin.close()
        self.holder.wait(60)
        shutil.rmtree(self.home)
